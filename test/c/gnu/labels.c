// Computed goto, local labels and case ranges.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

static int interpret(const char *code) {
  static void *const handlers[] = {&&stop, &&increment, &&twice};
  static const int offsets[] = {&&stop - &&stop, &&increment - &&stop, &&twice - &&stop};
  int value = 0;
  goto *handlers[*code++];
increment:
  value++;
  goto *(&&stop + offsets[*code++]);
twice:
  value *= 2;
  goto *(*code ? handlers[*code++] : &&stop);
stop:
  return value;
}

#define FIND(text, wanted) ({ \
    __label__ found, done; \
    int i = 0; \
    for (; text[i]; i++) if (text[i] == wanted) goto found; \
    i = -1; \
    goto done; \
  found: done: i; \
  })

static int kind(long n) {
  switch (n) {
  case '0' ... '9': return 1;
  case -5 ... -1: case 100 ... 100: return 2;
  case 1000 ... 1L << 40: return 3;
  case 20 ... 10: return 4;
  default: return 0;
  }
}

int main(void) {
  EXPECT(interpret("\1\1\2\1\2") == 10 && FIND("abc", 'c') == 2 && FIND("abc", 'x') == -1);
  EXPECT(kind('0') == 1 && kind('9') == 1 && kind(':') == 0 && kind(-5) == 2 && kind(0) == 0 && kind(100) == 2);
  EXPECT(kind(999) == 0 && kind(1L << 40) == 3 && kind((1L << 40) + 1) == 0 && kind(15) == 0);
  switch (OPAQUE(-2u)) { case 0x7ffffff0 ... 0xffffffff: note('a'); case 0 ... 9: note('b'); }
  { __label__ same; goto same; note('x'); same: note('c'); }
  EXPECT_TRACE("abc");
same: __attribute__((unused));
}
