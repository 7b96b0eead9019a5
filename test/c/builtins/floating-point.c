// RUN: %minicc %s -lm -o %t && %t
// RUN: %minicc -O2 %s -lm -o %t && %t
#include "../Inputs/check.h"
#include <float.h>

#define CLASS(x) __builtin_fpclassify('n', 'i', 'N', 's', 'z', x)
#define FACTS(V, T, suffix, least) \
  CLASS(V((T)0)) == 'z' && CLASS(V((T)-1)) == 'N' && CLASS(V(least / 2)) == 's' && CLASS(V(least)) == 'N' && \
  CLASS(V(__builtin_inf##suffix())) == 'i' && CLASS(V(__builtin_nan##suffix(""))) == 'n' && \
  __builtin_isnan(V(__builtin_nan##suffix(""))) && !__builtin_isfinite(V(__builtin_nan##suffix(""))) && \
  __builtin_isinf(V(-__builtin_huge_val##suffix())) && __builtin_isinf_sign(V(-__builtin_inf##suffix())) == -1 && \
  __builtin_isfinite(V(least)) && __builtin_isnormal(V(least)) && !__builtin_isnormal(V(least / 2)) && \
  __builtin_copysign##suffix(V((T)2), -0.0) == -2 && __builtin_fabs##suffix(V((T)-2)) == 2 && \
  __builtin_fmax##suffix(V((T)1), 2) == 2 && __builtin_fmax##suffix(V((T)3), 2) == 3 && \
  __builtin_fmin##suffix(V((T)1), 2) == 1 && __builtin_fmin##suffix(V((T)3), 2) == 2 && \
  __builtin_fmax##suffix(V(__builtin_nan##suffix("")), 2) == 2 && \
  __builtin_fmin##suffix(V((T)2), __builtin_nan##suffix("")) == 2
static const int zeros_have_an_order =
  !__builtin_signbit(__builtin_fmax(-0.0, 0.0)) && !__builtin_signbit(__builtin_fmaximum_num(0.0, -0.0)) &&
  __builtin_signbit(__builtin_fmin(0.0, -0.0)) && __builtin_signbit(__builtin_fminimum_num(-0.0, 0.0));
_Static_assert(zeros_have_an_order, "");
#define TEST(T, suffix, least) { \
    static const int folded = FACTS(, T, suffix, least); \
    T nan = OPAQUE(__builtin_nan##suffix("")), one = OPAQUE(1); \
    EXPECT(folded && FACTS(OPAQUE, T, suffix, least)); \
    EXPECT(__builtin_signbit(-nan) && __builtin_signbit(-(one - 1)) && !__builtin_signbit(one)); \
    EXPECT(__builtin_isunordered(nan, 1) && !__builtin_isless(nan, one) && !__builtin_islessgreater(nan, one)); \
    EXPECT(__builtin_isgreater(2, one) && __builtin_isgreaterequal(one, 1.f) && __builtin_islessequal(one, 1.L)); \
    EXPECT(__builtin_sqrt##suffix(9 * one) == 3 && __builtin_floor##suffix(-one / 2) == -1 && __builtin_fmax##suffix(nan, one) == 1); \
    EXPECT(__builtin_fma##suffix(one, 2, 3) == 5 && __builtin_pow##suffix(2 * one, 3) == 8 && __builtin_powi##suffix(2 * one, -1) == 0.5); \
  }

int main(void) {
  TEST(float, f, FLT_MIN) TEST(double, , DBL_MIN) TEST(long double, l, LDBL_MIN)
  union { double d; unsigned long bits; } payload = {__builtin_nan("0x123")}, signalling = {__builtin_nans("1")};
  EXPECT(payload.bits == 0x7ff8000000000123 && signalling.bits == 0x7ff0000000000001);
  EXPECT(CLASS(note(1) * 1.0) == 'N' && trace_length == 1 && __builtin_flt_rounds() == 1);
}
