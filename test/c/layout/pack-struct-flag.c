// RUN: %minicc -fpack-struct -DLIMIT=1 %s -o %t && %t
// RUN: %minicc -fpack-struct=2 -DLIMIT=2 %s -o %t && %t
// RUN: %minicc -fpack-struct -fno-pack-struct -DLIMIT=8 -fsyntax-only %s
// RUN: %clang -fpack-struct=2 -DLIMIT=2 -fsyntax-only %s

#include <stdarg.h>

struct limited { char c; long n; };
_Static_assert(sizeof(struct limited) == LIMIT + 8 && _Alignof(struct limited) == LIMIT, "");

#pragma pack(4)
struct chosen { char c; long n; };
#pragma pack()
struct again { char c; long n; };
_Static_assert(sizeof(struct chosen) == 12 && sizeof(struct again) == LIMIT + 8, "");

static long second(int count, ...) {
  va_list list;
  va_start(list, count);
  long n = va_arg(list, struct limited).n;
  va_end(list);
  return n;
}

int main(void) { return second(1, (struct limited){1, 1L << 40}) != 1L << 40; }
