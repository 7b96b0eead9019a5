// Optimised code relies on how a narrow integer fills its register, which each ABI says differently.
// RUN: %minicc -O2 -DCALLEE -c %s -o %t.callee.o && %minicc -O2 -c %s -o %t.caller.o
// RUN: %clang -O2 -DCALLEE -c %s -o %t.clang.o && %minicc %t.caller.o %t.clang.o -o %t && %t
// RUN: %clang -O2 -c %s -o %t.clang.o && %minicc %t.callee.o %t.clang.o -o %t && %t
#include "../Inputs/check.h"

#define EACH(X) \
  X(a, char) X(b, signed char) X(c, unsigned char) X(d, short) X(e, unsigned short) X(f, int) X(g, unsigned) \
  X(h, _BitInt(5)) X(i, unsigned _BitInt(24)) X(j, unsigned _BitInt(32)) X(k, _BitInt(37)) X(l, unsigned _BitInt(37))

#ifdef CALLEE
#define DEFINE(name, T) \
  T narrow_##name(long n) { return n; } \
  int equals_##name(T value, volatile T *wanted) { return value == *wanted; }
EACH(DEFINE)
#else
#define CHECK(name, T) { \
    T narrow_##name(long); \
    int equals_##name(T, volatile T *); \
    volatile T wanted = (T)bits; \
    EXPECT(narrow_##name(bits) == wanted && equals_##name(bits, &wanted)); \
  }
int main(void) {
  volatile long bits = 0x5a5a5afffffffff0;
  EACH(CHECK)
  bits = ~bits;
  EACH(CHECK)
}
#endif
