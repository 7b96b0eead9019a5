// REQUIRES: x86_64
// RUN: %minicc -DCALLEE -c %s -o %t.callee.o && %minicc -c %s -o %t.caller.o
// RUN: %clang -DCALLEE -c %s -o %t.clang.o && %minicc %t.caller.o %t.clang.o -o %t && %t
// RUN: %clang -c %s -o %t.clang.o && %minicc %t.callee.o %t.clang.o -o %t && %t
#include "../Inputs/check.h"

#define WINDOWS __attribute__((ms_abi))
struct Eight { float x, y; };
struct Three { char c[3]; };
struct Sixteen { long a, b; };

WINDOWS double scalars(int, double, char, float, long, double);
WINDOWS struct Eight in_register(struct Eight, struct Three);
WINDOWS struct Sixteen by_reference(struct Sixteen, int);
WINDOWS double variadic(int, ...);

#ifdef CALLEE
WINDOWS double scalars(int a, double b, char c, float d, long e, double f) { return a + b + c + d + e + f; }
WINDOWS struct Eight in_register(struct Eight e, struct Three t) { return (struct Eight){e.y, t.c[2]}; }
WINDOWS struct Sixteen by_reference(struct Sixteen s, int n) { return s.b += n, s; }
WINDOWS double variadic(int count, ...) {
  __builtin_ms_va_list rest;
  __builtin_ms_va_start(rest, count);
  double sum = 0;
  while (count--) sum += __builtin_va_arg(rest, double), sum += __builtin_va_arg(rest, int);
  __builtin_ms_va_end(rest);
  return sum;
}
#else
int main(void) {
  struct Sixteen s = {1, 2}, (WINDOWS *pointer)(struct Sixteen, int) = by_reference;
  struct Eight e = in_register((struct Eight){1, 2}, (struct Three){{3, 4, 5}});
  EXPECT(scalars(1, 2, 4, 8, 16, 32) == 63 && e.x == 2 && e.y == 5 && pointer(s, 10).b == 12 && s.b == 2);
  EXPECT(variadic(3, 1., 2, 4., 8, 16., 32) == 63);
}
#endif
