// Each report is clang's, and there are no others.
// REQUIRES: native
// DEFINE: %{flags} = -fsanitize=undefined,float-divide-by-zero -w
// DEFINE: %{check} = %t 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: %minicc %{flags} %s -o %t && %{check}
// RUN: %minicc %{flags} -O2 %s -o %t && %{check}
// RUN: %clang %{flags} %s -o %t && %{check}
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#define TWICE(x) (2 * (x))
typedef int count;
volatile long long sink;
int most = INT_MAX, least = INT_MIN, zero, minus = -1;

void sums(count a, count b, int64_t wide, __int128 widest, short narrow) {
  sink = a + b;
  // CHECK-DAG: :[[@LINE-1]]:12: runtime error: signed integer overflow: 2147483647 + 2147483647 cannot be represented in type 'count' (aka 'int')
  sink = a + 1;
  // CHECK-DAG: :[[@LINE-1]]:12: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
  sink = least - 1;
  // CHECK-DAG: :[[@LINE-1]]:16: runtime error: signed integer overflow: -2147483648 - 1 cannot be represented in type 'int'
  sink = wide * a;
  // CHECK-DAG: :[[@LINE-1]]:15: runtime error: signed integer overflow: 9223372036854775807 * 2147483647 cannot be represented in type 'int64_t' (aka 'long')
  sink = -least;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: negation of -2147483648 cannot be represented in type 'int'; cast to an unsigned type to negate this value to itself
  sink = abs(least);
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: negation of -2147483648 cannot be represented in type 'int'; cast to an unsigned type to negate this value to itself
  sink = widest * widest;
  // CHECK-DAG: :[[@LINE-1]]:17: runtime error: signed integer overflow: {{.*}} * {{.*}} cannot be represented in type '__int128'
  sink = TWICE(most - 1) + TWICE(most + 1);
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: signed integer overflow: 2 * 2147483646 cannot be represented in type 'int'
  // CHECK-DAG: :[[@LINE-2]]:28: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
  // CHECK-DAG: :[[@LINE-3]]:28: runtime error: signed integer overflow: 2 * -2147483648 cannot be represented in type 'int'
  a += 5;
  // CHECK-DAG: :[[@LINE-1]]:5: runtime error: signed integer overflow: 2147483647 + 5 cannot be represented in type 'int'
  b++;
  // CHECK-DAG: :[[@LINE-1]]:4: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'count' (aka 'int')
  --least;
  // CHECK-DAG: :[[@LINE-1]]:3: runtime error: signed integer overflow: -2147483648 - 1 cannot be represented in type 'int'
  least++;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
  narrow++;
  sink = narrow + narrow + (unsigned)most * 4;
}

void constants(void) {
  static int folded = 1 << 31;
  int array[] = {1 << 31, 2};
  sink = INT_MAX + 1;
  // CHECK-DAG: :[[@LINE-1]]:18: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
  sink = 3 + (long)(1 << 31);
  // CHECK-DAG: :[[@LINE-1]]:23: runtime error: left shift of 1 by 31 places cannot be represented in type 'int'
  sink = -INT_MIN;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: negation of -2147483648 cannot be represented in type 'int'; cast to an unsigned type to negate this value to itself
  sink = (int)1e10;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: 1e+10 is outside the range of representable values of type 'int'
  enum { flag = 1 << 31 };
  if (1 << 31)
    sink = flag + folded / 2 * 0L + array[1];
}

void shifts(int one, long far, unsigned char small) {
  sink = one << 31;
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: left shift of 1 by 31 places cannot be represented in type 'int'
  sink = one << far;
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: shift exponent 4294967296 is too large for 32-bit type 'int'
  sink = one >> minus;
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: shift exponent -1 is negative
  sink = minus << one;
  // CHECK-DAG: :[[@LINE-1]]:16: runtime error: left shift of negative value -1
  sink = 1u << small;
  // CHECK-DAG: :[[@LINE-1]]:13: runtime error: shift exponent 200 is too large for 32-bit type 'unsigned int'
  one <<= 32;
  // CHECK-DAG: :[[@LINE-1]]:7: runtime error: shift exponent 32 is too large for 32-bit type 'int'
  sink = (1u << 31) + (most >> 31) + (zero << 31) + (minus >> 1);
}

void floats(double big, float nan, long double huge) {
  sink = (int)big;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: 1e+10 is outside the range of representable values of type 'int'
  unsigned char byte = big;
  // CHECK-DAG: :[[@LINE-1]]:24: runtime error: 1e+10 is outside the range of representable values of type 'unsigned char'
  sink = nan;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: nan is outside the range of representable values of type 'long long'
  sink = huge;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: 1e+30 is outside the range of representable values of type 'long long'
  sink = (unsigned)(big * -1e-10);
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: -1 is outside the range of representable values of type 'unsigned int'
  sink = (int)(big * 0 + 2147483647.9) + (int)(big * 0 - 2147483648.9) + (unsigned)(big * 0 - 0.9) + (_Bool)big;
  sink = (int)(float)least;
  sink = (int)(float)most;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: 2.14748e+09 is outside the range of representable values of type 'int'
  byte += big;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: 1e+10 is outside the range of representable values of type 'unsigned char'
  big /= zero;
  // CHECK-DAG: :[[@LINE-1]]:7: runtime error: division by zero
}

int main(void) {
  sums(INT_MAX, INT_MAX, INT64_MAX, (__int128)1 << 100, SHRT_MAX);
  least = INT_MIN;
  constants();
  shifts(1, 1L << 32, 200);
  floats(1e10, NAN, 1e30L);
}
