// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang -fno-math-errno %s -o %t -lm && %t
#include "../Inputs/check.h"

#define VECTOR(lane, count) lane __attribute__((vector_size(count * sizeof(lane))))
typedef VECTOR(signed char, 4) bytes;
typedef VECTOR(unsigned short, 4) words;
typedef VECTOR(int, 4) ints;
typedef VECTOR(float, 4) floats;
typedef VECTOR(double, 2) doubles;

#define SAME(got, ...) ({ \
    __typeof__(got) x = got, y = {__VA_ARGS__}; \
    EXPECT(__builtin_memcmp(&x, &y, sizeof x) == 0); \
  })
#define V(type, ...) ({ volatile type hidden = {__VA_ARGS__}; hidden; })
#define EACH(name, ...) __builtin_elementwise_##name(__VA_ARGS__)

#define FOLDS(wanted, builtin, x, ...) { \
    _Static_assert(EACH(builtin, x, ##__VA_ARGS__) == (wanted), #builtin); \
    EXPECT(EACH(builtin, OPAQUE(x), ##__VA_ARGS__) == (wanted)); \
  }

#define REDUCES(wanted, builtin, type, ...) { \
    static const long folded = __builtin_reduce_##builtin((type){__VA_ARGS__}); \
    EXPECT(folded == (wanted) && __builtin_reduce_##builtin(V(type, __VA_ARGS__)) == (wanted)); \
  }

static void integers(void) {
  EXPECT_TYPE(EACH(max, (short)1, (short)2), short);
  FOLDS(5, abs, -5) FOLDS(-3, min, 2, -3) FOLDS(-3u, max, 2u, -3u) FOLDS(32, popcount, -1)
  FOLDS(127, add_sat, (signed char)100, (signed char)100) FOLDS(-1ul, add_sat, -2ul, 9ul)
  FOLDS(-32768, sub_sat, (short)-32000, (short)1000) FOLDS(0, sub_sat, 1u, 2u)
  FOLDS(-128, bitreverse, (signed char)1) FOLDS(15, clzg, (short)1) FOLDS(3, ctzg, 24l) FOLDS(77, ctzg, 0, 77)
  FOLDS(0x3456789a, fshl, 0x12345678, (int)0x9abcdef0, 40) FOLDS(0x789abcdeu, fshr, 0x12345678u, 0x9abcdef0u, 8u)
  FOLDS(-7, fshl, -7, 9, 0) FOLDS(9, fshr, -7, 9, 32)
  SAME(EACH(abs, V(bytes, -128, -1, 0, 7)), -128, 1, 0, 7);
  SAME(EACH(add_sat, V(bytes, -128, 127, 1, -1), V(bytes, -1, 1, 1, -1)), -128, 127, 2, -2);
  SAME(EACH(sub_sat, V(words, 1, 2, 3, 65535), V(words, 2, 2, 2, 2)), 0, 0, 1, 65533);
  SAME(EACH(max, V(words, 1, 65535), V(words, 2, 2)), 2, 65535);
  SAME(EACH(min, V(ints, 1, -1), V(ints, 2, 2)), 1, -1);
  SAME(EACH(clzg, V(ints, 0, 1, -1, 256), V(ints, 9, 9, 9, 9)), 9, 31, 0, 23);
  SAME(EACH(popcount, V(words, 7, 0, 65535, 8)), 3, 0, 16, 1);
  SAME(EACH(fshl, V(words, 1, 1), V(words, 0x8000, 0x8000), V(words, 1, 16)), 3, 1);
  static const ints folded = EACH(max, (ints){1, 5, -3}, (ints){2, 2, -4, -1});
  SAME(folded + 0, 2, 5, -3, 0);
  REDUCES(-126, add, bytes, 100, 10, 10, 10) REDUCES(-24, mul, ints, 1, 2, 3, -4) REDUCES(2, and, ints, 7, 6, 3, -1)
  REDUCES(15, or, words, 1, 2, 4, 8) REDUCES(6, xor, ints, 1, 3, 4) REDUCES(-9, min, bytes, 1, -9, 3)
  REDUCES(65535, max, words, 1, -1, 3)
}

double acos(double), asin(double), atan(double), cos(double), cosh(double), exp(double), exp2(double), exp10(double),
    log(double), log2(double), log10(double), sin(double), sinh(double), tan(double), tanh(double), sqrt(double);

#define AS_LIBRARY(name) SAME(EACH(name, V(doubles, 0.25, 0.75)), name(OPAQUE(0.25)), name(OPAQUE(0.75)));

static void reals(void) {
  float nan = __builtin_nanf("");
  floats halves = V(floats, -2.5, -0.5, 1.5, 2.5);
  AS_LIBRARY(acos) AS_LIBRARY(asin) AS_LIBRARY(atan) AS_LIBRARY(cos) AS_LIBRARY(cosh) AS_LIBRARY(exp) AS_LIBRARY(exp2)
  AS_LIBRARY(exp10) AS_LIBRARY(log) AS_LIBRARY(log2) AS_LIBRARY(log10) AS_LIBRARY(sin) AS_LIBRARY(sinh)
  AS_LIBRARY(tan) AS_LIBRARY(tanh) AS_LIBRARY(sqrt)
  SAME(EACH(ceil, halves), -2, -0.0, 2, 3);
  SAME(EACH(floor, halves), -3, -1, 1, 2);
  SAME(EACH(trunc, halves), -2, -0.0, 1, 2);
  SAME(EACH(round, halves), -3, -1, 2, 3);
  SAME(EACH(roundeven, halves), -2, -0.0, 2, 2);
  SAME(EACH(rint, halves), -2, -0.0, 2, 2);
  SAME(EACH(nearbyint, halves), -2, -0.0, 2, 2);
  SAME(EACH(abs, halves), 2.5, 0.5, 1.5, 2.5);
  SAME(EACH(canonicalize, halves), -2.5, -0.5, 1.5, 2.5);
  SAME(EACH(copysign, V(floats, 1, -1, -1, 1), halves), -1, -1, 1, 1);
  SAME(EACH(fma, halves, halves, halves), 3.75, -0.25, 3.75, 8.75);
  SAME(EACH(fmod, halves, V(floats, 2, 2, 1, 1)), -0.5, -0.5, 0.5, 0.5);
  SAME(EACH(pow, halves, V(floats, 2, 1, 0, 2)), 6.25, -0.5, 1, 6.25);
  SAME(EACH(ldexp, halves, V(ints, 1, 2, -1, 0)), -5, -2, 0.75, 2.5);
  SAME(EACH(atan2, V(doubles, 0, -0.0), V(doubles, 1, 1)), 0, -0.0);
  SAME(EACH(maxnum, halves, V(floats, nan, 0, 1, 3)), -2.5, 0, 1.5, 3);
  SAME(EACH(minnum, halves, V(floats, nan, 0, 1, 3)), -2.5, -0.5, 1, 2.5);
  SAME(EACH(minimumnum, V(floats, nan, 0, 1), V(floats, 1, -0.0, nan)), 1, -0.0, 1);
  SAME(EACH(maximumnum, V(floats, nan, 0, 1), V(floats, 1, -0.0, nan)), 1, 0, 1);
  EXPECT(__builtin_isnan(EACH(maximum, OPAQUE(1.0f), nan)) && __builtin_signbit(EACH(minimum, OPAQUE(0.0), -0.0)));
  EXPECT(EACH(sqrt, OPAQUE(6.25L)) == 2.5 && __builtin_fmaximum_num(OPAQUE(1.0), nan) == 1);
  EXPECT(__builtin_reduce_max(V(floats, 1, nan, 7, 2)) == 7 && __builtin_reduce_min(halves) == -2.5);
  EXPECT(__builtin_isnan(__builtin_reduce_maximum(V(floats, 1, nan))) && __builtin_reduce_minimum(halves) == -2.5);
#ifndef __riscv
  EXPECT(__builtin_sqrtf16(OPAQUE(6.25f16)) == 2.5 && __builtin_fmaxf16(OPAQUE(1.0f16), 2) == 2);
  EXPECT(__builtin_floorf16(OPAQUE(-1.5f16)) == -2 && __builtin_ldexpf16(OPAQUE(1.5f16), 2) == 6);
#endif
}

static void in_environment(void) {
#pragma STDC FENV_ACCESS ON
  SAME(EACH(floor, V(doubles, -1.5, 1.5)), -2, 1);
  SAME(EACH(fma, V(doubles, 2, 3), V(doubles, 2, 3), V(doubles, 1, 1)), 5, 10);
  EXPECT(EACH(fmod, OPAQUE(7.0), 4.0) == 3 && EACH(maxnum, OPAQUE(7.0), 4.0) == 7);
}

int main(void) {
  integers();
  reals();
  in_environment();
}
