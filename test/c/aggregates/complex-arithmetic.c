// RUN: %minicc %s -lm -o %t && %t
// RUN: %minicc -O2 %s -lm -o %t && %t
#include "../Inputs/check.h"
#include <complex.h>
#include <stdarg.h>

#define IS(z, re, im) (__real__(z) == (re) && __imag__(z) == (im))

#define TESTS(name, Real) \
  static _Complex Real name##_sum(int count, ...) { \
    va_list rest; \
    va_start(rest, count); \
    _Complex Real sum = 0; \
    while (count--) sum += va_arg(rest, _Complex Real); \
    va_end(rest); \
    return sum; \
  } \
  static void name(void) { \
    _Complex Real a = OPAQUE(3) + 4i, b = OPAQUE(1) - 1i, c, zero = 0; \
    EXPECT(IS(a + b, 4, 3) && IS(a - b, 2, 5) && IS(a * b, 7, 1) && IS((a * b) / b, 3, 4)); \
    EXPECT(IS(-a, -3, -4) && IS(+a, 3, 4) && IS(~a, 3, -4) && IS(a * 2, 6, 8) && IS(10 - a, 7, -4) && IS(2 / b, 1, 1)); \
    EXPECT(a == a && a != b && a != 3 && a - 4i == 3 && !zero && !!a && (a - 3 ? 1 : 0) && (_Bool)(a - 3)); \
    c = a, c += b, c *= b, c -= 1, c /= b; \
    EXPECT(IS(c, 3.5, 2.5) || (Real)0.5 == 0); \
    c = a; \
    c = c * c; \
    EXPECT(IS(c, -7, 24)); \
    __real__ c = 1, __imag__ c += 1, *&__imag__ c += 1; \
    EXPECT(IS(c, 1, 26) && ((Real *)&c)[1] == 26); \
    c++, ++c, c--; \
    EXPECT(IS(c, 2, 26) && (int)c == 2 && IS((_Complex float)c, 2, 26) && IS(zero ?: a, 3, 4) && IS(b ?: a, 1, -1)); \
    EXPECT(IS(name##_sum(6, a, b, a, b, a, b), 12, 9)); \
    Real real = 2; \
    real *= a; \
    EXPECT(real == 6 && __imag__ real == 0 && __real__ real == 6); \
  }
TESTS(in_float, float)
TESTS(in_double, double)
TESTS(in_long_double, long double)
TESTS(in_int, int)
TESTS(in_long, long)

static _Complex double folded = (1 + 2 * I) * (3 - I) / 2;

int main(void) {
  in_float(), in_double(), in_long_double(), in_int(), in_long();
  EXPECT(IS(folded, 2.5, 2.5));
  EXPECT_TYPE(1.0f * I, _Complex float);
  EXPECT_TYPE(1.0 + I, _Complex double);
  EXPECT_TYPE(1.0L + 2.0i, _Complex long double);
  EXPECT(cabs(OPAQUE(3.0) + 4 * I) == 5 && IS(conjf(OPAQUE(1.0f) + I), 1, -1) && IS(csqrtl(OPAQUE(-4.0L)), 0, 2));
  struct { unsigned bits : 4; } s = {3};
  s.bits *= 2.0 + I;
  EXPECT(s.bits == 6);
}
