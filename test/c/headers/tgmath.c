// A type-generic macro picks its function by its arguments, and evaluates each once.
// RUN: %minicc %s -lm -o %t && %t | FileCheck %s
// RUN: %minicc -std=c23 %s -lm -o %t && %t | FileCheck %s
// Six nested calls expand to under 64 KiB.
// RUN: %minicc -E -P %s | grep 'double nested' | wc -c | awk '{ exit !($1 > 1000 && $1 < 65536) }'
#include <stdio.h>
#include <tgmath.h>

#define IS(type, ...) _Static_assert(_Generic(__VA_ARGS__, type: 1, default: 0), #__VA_ARGS__)
IS(float, sqrt(1.f));
IS(double, sqrt('a'));
IS(long double, floor(1.L));
IS(float _Complex, sin(I));
IS(float, fabs(I));
IS(float, pow(1.f, 2.f));
IS(double, pow(1.f, 2));
IS(long double _Complex, pow(I, 2.L));
IS(double, fma(1.f, 1.f, 1ull));
IS(float, ldexp(1.f, 2));
IS(float, nexttoward(1.f, 2.L));
IS(long, lround(1.f));
IS(float, creal(1.f));
IS(double _Complex, conj(1));
#if __STDC_VERSION__ >= 202311L
IS(float, roundeven(1.f));
IS(float, fadd(1.L, 2));
IS(long double, fmaximum(1, 2.L));
#endif

int main(void) {
  int calls = 0, quotient;
  double nested = sqrt(fabs(fmax(floor(exp(log(16.5 + calls++))), 2)));
  float rest = remquo(7.f, 2.f, &quotient);
  printf("%g %d %g %d %g\n", nested, calls, rest, quotient, cimag(sqrt(-4 + 0 * I))); // CHECK: 4 1 -1 4 2
}
