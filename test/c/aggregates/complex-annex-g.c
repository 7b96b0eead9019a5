// Infinities survive multiplication and division (C17 G.5.1), a real operand is
// not made complex, and division does not overflow on the way.
// RUN: %minicc %s -lm -o %t && %t
// RUN: %minicc -O2 %s -lm -o %t && %t
#include "../Inputs/check.h"
#include <float.h>
#include <math.h>

#define INFINITE(z) (isinf(__real__(z)) || isinf(__imag__(z)))
#define TESTS(name, Real, largest) \
  static _Complex Real name##_of(Real re, Real im) { return __builtin_complex(OPAQUE(re), OPAQUE(im)); } \
  static void name(void) { \
    _Complex Real (*of)(Real, Real) = name##_of, z; \
    EXPECT(INFINITE(of(INFINITY, NAN) * of(1, 1)) && INFINITE(of(0, 2) * of(NAN, -INFINITY))); \
    EXPECT(INFINITE(of(INFINITY, INFINITY) * of(1, 0)) && INFINITE(of(INFINITY, NAN) / of(1, 1))); \
    EXPECT(INFINITE(of(1, 1) / of(0, 0)) && of(1, 1) / of(INFINITY, NAN) == 0); \
    z = of(INFINITY, NAN), z *= of(2, 3); \
    EXPECT(INFINITE(z)); \
    z = of(largest / 4, largest / 4) / of(largest / 4, largest / 4); \
    EXPECT(fabsl(__real__ z - 1) < 1e-6 && __imag__ z == 0); \
    z = of(INFINITY, 1) * OPAQUE((Real)2); \
    EXPECT(isinf(__real__ z) && __imag__ z == 2); \
    z = of(INFINITY, 4) / OPAQUE((Real)2); \
    EXPECT(isinf(__real__ z) && __imag__ z == 2); \
    EXPECT(signbit(__imag__(of(1, -0.0) + (Real)1)) && signbit(__imag__((Real)1 - of(1, 0)))); \
    EXPECT(of(NAN, 0) != of(NAN, 0) && (_Bool)of(0, NAN) && signbit(__real__ -of(0, 0))); \
    static _Complex Real folded = __builtin_complex((Real)INFINITY, (Real)NAN) * __builtin_complex((Real)1, (Real)1); \
    EXPECT(INFINITE(folded)); \
  }
TESTS(in_float, float, FLT_MAX)
TESTS(in_double, double, DBL_MAX)
TESTS(in_long_double, long double, LDBL_MAX)

int main(void) { in_float(), in_double(), in_long_double(); }
