// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

struct Wrapped { va_list list; };
static long next(va_list *list) { return va_arg(*list, long); }
static long skip_one(va_list list) { return (void)va_arg(list, long), va_arg(list, long); }

static void walk(double first, int count, ...) {
  va_list list;
  struct Wrapped copy;
  va_start(list, count);
  for (int i = 0; i < count; i++) {
    EXPECT(va_arg(list, int) == i && va_arg(list, double) == i + first);
    if (i == 6) va_copy(copy.list, list);
  }
  EXPECT(va_arg(list, long double) == 0.1L && *va_arg(list, char *) == 'z' && next(&list) == 1 && skip_one(list) == 3);
  EXPECT(va_arg(copy.list, int) == 7);
  va_end(copy.list);
  va_end(list);
  va_start(list, count);
  EXPECT(va_arg(list, unsigned) == 0);
  va_end(list);
}

int main(void) {
  struct { unsigned bits : 2; } s = {3};
  walk(0.5, 10, (_Bool)0, 0.5f, (char)1, 1.5, (short)2, 2.5, s.bits, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8, 8.5, 9, 9.5f,
       0.1L, "z", 1L, 2L, 3L);
}
