// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"
#include <stddef.h>

#define LAYOUT(size, alignment, ...) \
  _Static_assert(sizeof(__VA_ARGS__) == size, "size"); _Static_assert(_Alignof(__VA_ARGS__) == alignment, "alignment")

LAYOUT(4, 4, struct { char c; int x : 3; });
LAYOUT(8, 4, struct { int a : 30, b : 3; });
LAYOUT(2, 1, struct { char a : 5, b : 5; });
LAYOUT(8, 8, struct { char a; long b : 56; });
LAYOUT(16, 8, struct { char a; long b : 57; });
LAYOUT(5, 1, struct __attribute__((packed)) { int a : 30, b : 3; });
LAYOUT(16, 8, struct { char a; int b : 3 __attribute__((aligned(8))); });
LAYOUT(4, 4, union { int a : 3; char b; });

// Only AAPCS64 lets an unnamed bit-field align its record.
#ifdef __aarch64__
LAYOUT(8, 4, struct { char a; int : 0; char b; });
LAYOUT(8, 8, struct { char a; long : 0; });
LAYOUT(4, 4, struct { char a; int : 9; });
LAYOUT(0, 4, struct { int : 0; });
LAYOUT(8, 4, struct __attribute__((packed)) { char a; int : 0; char b; });
LAYOUT(4, 4, union { int : 9; char b; });
#else
LAYOUT(5, 1, struct { char a; int : 0; char b; });
LAYOUT(8, 1, struct { char a; long : 0; });
LAYOUT(3, 1, struct { char a; int : 9; });
LAYOUT(0, 1, struct { int : 0; });
LAYOUT(5, 1, struct __attribute__((packed)) { char a; int : 0; char b; });
LAYOUT(2, 1, union { int : 9; char b; });
#endif

struct Fields { int s : 4; unsigned u : 4; _Bool b : 1; unsigned full : 32; unsigned long wide : 40; long narrow : 8; };
struct __attribute__((packed)) Straddle { unsigned a : 7; long long b : 64; unsigned c : 30; };

int main(void) {
  struct Fields f = {0};
  EXPECT((f.s = 9) == -7 && (f.u = 17) == 1 && (f.b = 2) == 1);
  f.s = 7, f.u = 0;
  EXPECT(f.s++ == 7 && f.s == -8 && --f.u == 15 && (f.u += 3) == 2 && (f.s /= -4) == 2 && (f.u <<= 3) == 0);
  EXPECT(f.b++ == 1 && f.b == 1 && --f.b == 0 && --f.b == 1 && (f.s *= 2.5) == 5);

  // A field promotes to int if int holds all of its values.
  EXPECT(f.u - 1 < 0 && f.full - 1 > 0 && (f.u = 0) - 1 < 0 && ((void)0, f.u) - 1 < 0 && f.u++ - 1 != 0);
  EXPECT_TYPE(+f.u, int);
  EXPECT_TYPE(+f.full, unsigned);
  EXPECT_TYPE(+f.narrow, int);
  f.wide = -1;
  EXPECT(f.wide == 0xffffffffff && f.wide + 1 == 0x10000000000);

  struct Straddle s = {127, 0, 0x3fffffff};
  s.b = -0x123456789abcdef;
  EXPECT(s.a == 127 && s.b == -0x123456789abcdef && s.c == 0x3fffffff);
  s.a = 0, s.c = 0, s.b >>= 4;
  EXPECT(s.a == 0 && s.b == -0x123456789abcdf && s.c == 0);

  // The right side may change a neighbour that shares the field's storage.
  f.s = ({ f.u = 9; 3; });
  f.s += ({ f.u++; 1; });
  EXPECT(f.s == 4 && f.u == 10);
}
