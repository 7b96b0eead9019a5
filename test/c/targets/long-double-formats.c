// Each format of long double is laid out and passed as clang does, in both directions.
// REQUIRES: x86_64
// DEFINE: %{flags} =
// DEFINE: %{check} = %clang %{flags} -DCALLEE -c %s -o %t.o && %minicc %{flags} %s %t.o -lm -o %t && %t && \
// DEFINE:   %minicc %{flags} -O2 %s %t.o -lm -o %t && %t && \
// DEFINE:   %minicc %{flags} -DCALLEE -c %s -o %t.o && %clang %{flags} %s %t.o -lm -o %t && %t
// REDEFINE: %{flags} = -mlong-double-64 -fno-math-errno -DDIGITS=53 -DSIZE=8 -DALIGN=8
// RUN: %{check}
// REDEFINE: %{flags} = -mlong-double-128 -malign-double -fno-math-errno -DDIGITS=113 -DSIZE=16 -DALIGN=16
// RUN: %{check}
// REDEFINE: %{flags} = -malign-double -DDIGITS=64 -DSIZE=16 -DALIGN=8
// RUN: %{check}
// RUN: %minicc -mlong-double-128 -fno-math-errno -fno-builtin -DPREFIXED -DDIGITS=113 -DSIZE=16 -DALIGN=16 %s -lm -o %t
// RUN: %t

#include <float.h>
#include <math.h>
#include <stdarg.h>

typedef long double real;
typedef _Complex long double complex_real;
typedef struct { real x; } one;
typedef struct { char c; real x; } mixed;
typedef union { real x; long n; } either;

_Static_assert(LDBL_MANT_DIG == DIGITS && sizeof(real) == SIZE && _Alignof(real) == ALIGN, "");
_Static_assert(sizeof(mixed) == ALIGN + SIZE, "");
#if DIGITS == 113
typedef float quad __attribute__((mode(TF)));
_Static_assert(_Generic((quad)0, real: 1, default: 0), "");
#endif

real scalars(int, real, double, real, real, real, real, real, real, real, real);
one records(one, mixed, either);
mixed grow(mixed);
complex_real product(complex_real, complex_real);
real sum(int, ...);

#ifdef CALLEE
real scalars(int n, real a, double b, real c, real d, real e, real f, real g, real h, real i, real j) {
  return n + a + b + c + d + e + f + g + h + i * j;
}
one records(one a, mixed b, either c) { return (one){a.x * 100 + b.c * b.x + c.x}; }
mixed grow(mixed m) { return (mixed){m.c + 1, m.x * 2}; }
complex_real product(complex_real a, complex_real b) { return a * b / b * b; }
real sum(int count, ...) {
  va_list list;
  va_start(list, count);
  real total = 0;
  while (count--) total += va_arg(list, real);
  va_end(list);
  return total;
}
#elif defined PREFIXED
volatile real value = 2.5L;

int main(void) {
  return __builtin_floorl(value) != 2 || __builtin_ldexpl(value, 2) != 10 || __builtin_exp10l(value - .5L) != 100;
}
#else
volatile real unit = 1, epsilon = LDBL_EPSILON, value = 6.25L;

int main(void) {
  if (unit + epsilon == unit || unit + epsilon / 2 != unit || unit / 3 != 1.0L / 3) return 1;
  if (scalars(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11) != 155) return 2;
  if (records((one){1}, (mixed){2, 10}, (either){3}).x != 123) return 3;
  mixed m = grow((mixed){1, value});
  if (m.c != 2 || m.x != 12.5L) return 4;
  if (product(__builtin_complex(1.L, 2.L), __builtin_complex(0.L, 2.L)) != __builtin_complex(-4.L, 2.L)) return 5;
  if (sum(10, 1.L, 2.L, 3.L, 4.L, 5.L, 6.L, 7.L, 8.L, 9.L, value) != 51.25L) return 6;
  if ((__float128)value != 6.25 || (real)(__float128)value != value || (double)value != 6.25) return 7;
  if ((long)value != 6 || (real)(__int128)value != 6 || !signbit(-value) || !isnormal(value)) return 8;

  // The C library's own long double is still x87's.
  real whole;
  if (floorl(value) != 6 || __builtin_ceill(value) != 7 || fmal(value, 2, unit) != 13.5L) return 9;
  if (fabsl(-value) != value || copysignl(value, -unit) != -value || fmaxl(value, unit) != value) return 10;
  if (modfl(value, &whole) != .25L || whole != 6 || __builtin_powil(value, 2) != 39.0625L) return 11;
  return sqrtl(value) != 2.5L || lroundl(value) != 6 || fmodl(value, 2) != .25L ? 12 : 0;
}
#endif
