// RUN: %minicc %s -std=c23 -w -o %t && %t
// RUN: %minicc -O2 %s -std=c23 -w -o %t && %t
#include "../Inputs/check.h"
#include <limits.h>
#include <stdarg.h>

static_assert(sizeof(_BitInt(2)) == 1 && sizeof(_BitInt(17)) == 4 && sizeof(_BitInt(65)) == 16);
EXPECT_TYPE(3wb, _BitInt(3));
EXPECT_TYPE(0wb, _BitInt(2));
EXPECT_TYPE(255uwb, unsigned _BitInt(8));
EXPECT_TYPE(-3wb + 1uwb, _BitInt(3));
EXPECT_TYPE(3wb + (char)1, int);
EXPECT_TYPE((_BitInt(32))1 + 1, int);
EXPECT_TYPE((unsigned _BitInt(32))1 + 1, unsigned);
EXPECT_TYPE((_BitInt(33))1 + 1u, _BitInt(33));
EXPECT_TYPE(3wb << 1, _BitInt(3));

#if BITINT_MAXWIDTH >= 256
typedef unsigned _BitInt(256) Huge;
static_assert(sizeof(_BitInt(129)) == 24 && alignof(_BitInt(128)) == 8);

static Huge global = 0x1'0000000000000000'0000000000000000'0000000000000005uwb;
static Huge factorial(_BitInt(7) n) { return n ? n * factorial(n - 1) : 1; }
static long from_list(int, ...) {
  va_list rest;
  va_start(rest);
  long small = va_arg(rest, _BitInt(5));
  return small + (va_arg(rest, Huge) >> 192);
}
#elif defined __x86_64__
#error the widest _BitInt is too narrow
#endif

int main() {
  unsigned _BitInt(3) u = 7;
  _BitInt(4) s = OPAQUE(9);
  unsigned _BitInt(1) bit = 1;
  EXPECT(++u == 0 && --u == 7 && u + u == 6 && ~u == 0 && u + 1 == 8 && s == -7 && s / 2wb == -3 && s >> 1 == -4 && ++bit == 0);
#if BITINT_MAXWIDTH >= 256
  EXPECT(factorial(50) / factorial(48) == 2450 && factorial(50) % 53 == 26 && global >> 192 == 1 && (int)global == 5);
  EXPECT((double)global == 0x1p192 && (Huge)OPAQUE(0x1p200) >> 199 == 2 && (_BitInt(200))s < 0 && from_list(0, (_BitInt(5))-3, global) == -2);
  struct { _BitInt(7) a : 3; Huge b : 130; } fields = {-1, -1};
  EXPECT(fields.a == -1 && fields.b >> 129 == 1 && ++fields.b == 0 && "abcdefgh"[u] == 'h');
  switch (global) {
  case 5: return 1;
  case ((Huge)1 << 192) + 5: return 0;
  }
  return 1;
#endif
}
