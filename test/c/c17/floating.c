// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"
#include <float.h>

#define BOTH(condition) { static const int constant = condition(); EXPECT(constant); EXPECT(condition(OPAQUE)); }
#define ROUNDING(V) V(0.1f) != 0.1 && V(0.1) != 0.1L && (float)V(16777217) == 16777216 && V(1.0f) + 0x1p-24f == 1
#define TO_INTEGER(V) (int)V(-2.9) == -2 && (unsigned)V(4e9) == 4000000000 && (unsigned long)V(0x1.8p63f) == 3ul << 62 && (_Bool)V(0.1)
#define FROM_INTEGER(V) (double)V(-1ul) == 0x1p64 && (long double)V(-1ul) == 0x1p64L - 1 && (float)V(0x8000008000000001) > 0x1p63f
#define EXTENDED(V) V(1.0L) + LDBL_EPSILON > 1 && V(LDBL_MAX) > DBL_MAX && V(LDBL_TRUE_MIN) > 0 && V(1e4000L) / 1e3999L > 9.99L
#define ZEROS(V) 1 / -V(0.0) < 0 && 1 / (0 - V(0.0)) > 0 && V(-0.0) == 0 && !V(-0.0) && V(FLT_MAX) * 2 > DBL_MAX
#define NOT_A_NUMBER(V) V(nan) != nan && !(V(nan) < 1) && !(V(nan) >= 1) && !!V(nan) && (V(nan) ? 1 : 0)
#define nan __builtin_nan("")

int main(void) {
  BOTH(ROUNDING) BOTH(TO_INTEGER) BOTH(FROM_INTEGER) BOTH(EXTENDED) BOTH(ZEROS) BOTH(NOT_A_NUMBER)
  long double e = 0.5L;
  float f = 16777216;
  EXPECT(e++ == 0.5 && --e == 0.5 && ++f == 16777216 && (f += 1.5) == 16777218);
  EXPECT(FLT_EVAL_METHOD == 0 && LDBL_MANT_DIG >= 64 && DBL_DIG == 15 && sizeof(long double) == 16);
}
