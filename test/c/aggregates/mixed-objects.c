// The corners of the calling convention, with the two halves of this file from
// different compilers. test/abi does the same at random.
// RUN: %minicc -DCALLEE -c %s -o %t.callee.o && %minicc -c %s -o %t.caller.o
// RUN: %clang -O2 -DCALLEE -c %s -o %t.clang.o && %minicc %t.caller.o %t.clang.o -o %t && %t
// RUN: %clang -O2 -c %s -o %t.clang.o && %minicc %t.callee.o %t.clang.o -o %t && %t
// RUN: %gcc -O2 -DCALLEE -c %s -o %t.gcc.o && %minicc %t.caller.o %t.gcc.o -o %t && %t
// RUN: %gcc -O2 -c %s -o %t.gcc.o && %minicc %t.callee.o %t.gcc.o -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

struct Mixed { double d; int i; };
struct Pair { long a, b; };
struct Extended { long double x; };
union Clash { long double x; long l; };
struct __attribute__((packed)) Unaligned { char c; int i; };
struct Aligned { _Alignas(64) int i; };

int narrow(signed char, unsigned char, short, unsigned short, _Bool);
signed char narrow_result(int);
long spill_pair(int, int, int, int, int, struct Pair, int);
long spill_wide(int, int, int, int, int, __int128, int, int, __int128);
double spill_sse(double, double, double, double, double, double, double, double, struct Mixed, int);
struct Extended extended(struct Extended, union Clash, struct Unaligned);
struct Aligned aligned(int, struct Aligned);
long variadic(int, ...);
double from_list(va_list);

#ifdef CALLEE
// An optimised callee from clang relies on the caller to extend these.
int narrow(signed char a, unsigned char b, short c, unsigned short d, _Bool e) { return a + b + c + d + e; }
signed char narrow_result(int n) { return n; }
long spill_pair(int a, int b, int c, int d, int e, struct Pair p, int f) { return p.a * 100 + p.b * 10 + f; }
long spill_wide(int a, int b, int c, int d, int e, __int128 x, int f, int g, __int128 y) {
  return (x >> 64) * 1000 + f * 100 + g * 10 + (y >> 64);
}
double spill_sse(double a, double b, double c, double d, double e, double f, double g, double h, struct Mixed m, int n) {
  return h + m.d + m.i + n;
}
struct Extended extended(struct Extended e, union Clash c, struct Unaligned u) { return (struct Extended){e.x + c.l + u.i}; }
struct Aligned aligned(int n, struct Aligned a) { return (struct Aligned){a.i + n + !is_aligned(&a, 64)}; }
long variadic(int n, ...) {
  va_list rest;
  va_start(rest, n);
  long sum = 0;
  while (n--) {
    struct Mixed m = va_arg(rest, struct Mixed);
    sum += m.d + m.i;
    sum += va_arg(rest, __int128) >> 64;
    sum += va_arg(rest, struct Aligned).i;
    sum += va_arg(rest, long double);
  }
  va_end(rest);
  return sum;
}
double from_list(va_list rest) { return va_arg(rest, struct Mixed).d; }
#else
static double through_list(int unused, ...) {
  va_list rest;
  va_start(rest, unused);
  return from_list(rest);
}

int main(void) {
  volatile int junk = 0x7654ff80;
  __int128 high = (__int128)1 << 64;
  struct Mixed m = {1, 2};
  struct Aligned a = {30};
  EXPECT(narrow(junk, junk, junk, junk, junk) == -128 + 128 - 128 + 0xff80 + 1 && narrow_result(junk) == -128);
  EXPECT(spill_pair(0, 0, 0, 0, 0, (struct Pair){1, 2}, 3) == 123);
  EXPECT(spill_wide(0, 0, 0, 0, 0, high, 2, 3, 4 * high) == 1234);
  EXPECT(spill_sse(0, 0, 0, 0, 0, 0, 0, 10, m, 100) == 113);
  EXPECT(extended((struct Extended){0.5}, (union Clash){.l = 2}, (struct Unaligned){0, 4}).x == 6.5);
  EXPECT(aligned(1, a).i == 31);
  EXPECT(variadic(3, m, high, a, 100.L, m, high, a, 100.L, m, high, a, 100.L) == 3 * 134);
  EXPECT(through_list(0, m) == 1);
}
#endif
