// The limits and types of the compiler's headers are clang's, hosted and freestanding.
// RUN: %clang %s -o %t.clang && %t.clang > %t.expected
// RUN: %minicc %s -o %t && %t | diff %t.expected -
// RUN: %clang -std=c23 -ffreestanding -funsigned-char %s -o %t.clang && %t.clang > %t.expected
// RUN: %minicc -std=c23 -ffreestanding -funsigned-char %s -o %t && %t | diff %t.expected -
#include <float.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

int printf(const char *, ...);

#define KIND(x) \
  _Generic(x, signed char: 1, unsigned char: 2, short: 3, unsigned short: 4, int: 5, unsigned: 6, long: 7, \
           unsigned long: 8, long long: 9, unsigned long long: 10, float: 11, double: 12, long double: 13)
#define SHOW(x) printf("%s %d %La\n", #x, KIND(x), (long double)(x));
#if __STDC_VERSION__ >= 202311L
#define SINCE_C23 SHOW
#else
#define SINCE_C23(x)
#endif
#define RANGE(N) SHOW(N##_MIN) SHOW(N##_MAX) SINCE_C23(N##_WIDTH)
#define PAIR(N) RANGE(N) SHOW(U##N##_MAX) SINCE_C23(U##N##_WIDTH)
#define FAMILY(N, n) PAIR(N) SHOW((n##_t)-1) SHOW((u##n##_t)-1)
#define SIZED(n) \
  FAMILY(INT##n, int##n) FAMILY(INT_LEAST##n, int_least##n) FAMILY(INT_FAST##n, int_fast##n) \
  SHOW(INT##n##_C(1)) SHOW(UINT##n##_C(1))
#define FLOATING(F) \
  SHOW(F##_MANT_DIG) SHOW(F##_DIG) SHOW(F##_DECIMAL_DIG) SHOW(F##_MIN_EXP) SHOW(F##_MAX_EXP) SHOW(F##_MIN_10_EXP) \
  SHOW(F##_MAX_10_EXP) SHOW(F##_EPSILON) SHOW(F##_MIN) SHOW(F##_MAX) SHOW(F##_TRUE_MIN) SHOW(F##_NORM_MAX) SHOW(F##_HAS_SUBNORM)

int main(void) {
  SHOW(CHAR_BIT) SHOW(MB_LEN_MAX) SHOW(UCHAR_MAX) RANGE(CHAR) RANGE(SCHAR) PAIR(SHRT) PAIR(INT) PAIR(LONG) PAIR(LLONG)
  SINCE_C23(BOOL_WIDTH)
  SIZED(8) SIZED(16) SIZED(32) SIZED(64) FAMILY(INTPTR, intptr) FAMILY(INTMAX, intmax) SHOW(INTMAX_C(1)) SHOW(UINTMAX_C(1))
  RANGE(PTRDIFF) RANGE(SIG_ATOMIC) RANGE(WCHAR) RANGE(WINT) SHOW(SIZE_MAX)
  FLOATING(FLT) FLOATING(DBL) FLOATING(LDBL)
  SHOW(FLT_RADIX) SHOW(FLT_ROUNDS) SHOW(FLT_EVAL_METHOD) SHOW(DECIMAL_DIG) SHOW(INFINITY) SHOW(NAN)
  SHOW((size_t)-1) SHOW((ptrdiff_t)-1) SHOW((wchar_t)-1) SHOW(sizeof(max_align_t)) SHOW(_Alignof(max_align_t))
  return 0;
}
