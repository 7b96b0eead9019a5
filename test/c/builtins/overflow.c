// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <limits.h>

// Every mix of operand and result types, against exact arithmetic.
#define ONE(name, operator, Result) { \
    Result result; \
    _BitInt(128) exact = (_BitInt(128))a operator b; \
    EXPECT(__builtin_##name##_overflow(a, b, &result) == (exact != (Result)exact) && result == (Result)exact); \
  }
#define INTO(Result) ONE(add, +, Result) ONE(sub, -, Result) ONE(mul, *, Result)
#define FROM(A, B) \
  for (unsigned i = 0; i < COUNT(edges); i++) \
    for (unsigned j = 0; j < COUNT(edges); j++) { \
      A a = edges[i]; \
      B b = edges[j]; \
      INTO(signed char) INTO(unsigned short) INTO(int) INTO(unsigned) INTO(long) INTO(unsigned long) \
    }

static const long edges[] = {0, 1, -1, 2, 127, -128, 65535, INT_MAX, INT_MIN, UINT_MAX, LONG_MAX, LONG_MIN};

int main(void) {
  FROM(int, int) FROM(unsigned, int) FROM(unsigned, unsigned) FROM(long, long) FROM(long, unsigned long) FROM(signed char, unsigned long)

  int i;
  unsigned u, carry;
  long long ll;
  unsigned long ul;
  __int128 wide;
  EXPECT(__builtin_sadd_overflow(OPAQUE(INT_MAX), 1, &i) && __builtin_usub_overflow(OPAQUE(0), 1, &u) && u == UINT_MAX);
  EXPECT(__builtin_smulll_overflow(OPAQUE(LONG_MIN), -1, &ll) && !__builtin_umull_overflow(OPAQUE(-1), 1, &ul));
  EXPECT(__builtin_mul_overflow(OPAQUE(ULONG_MAX), ULONG_MAX, &wide) && !__builtin_mul_overflow(OPAQUE(LONG_MIN), LONG_MIN, &wide));
  EXPECT(__builtin_addc(OPAQUE(UINT_MAX), 0, 1, &carry) == 0 && carry && __builtin_subc(OPAQUE(5), 2, 1, &carry) == 2 && !carry);
}
