// musttail and returns_twice.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <setjmp.h>

struct Pair { long a; double b; };
static int is_odd(unsigned);
static int is_even(unsigned n) {
  if (n == 0) return 1;
  __attribute__((musttail)) return is_odd(n - 1);
}
static int is_odd(unsigned n) {
  if (n == 0) return 0;
  int (*volatile next)(unsigned) = is_even;
  [[clang::musttail]] return next(n - 1);
}
static struct Pair count(struct Pair p, int n) {
  if (n == 0) return p;
  __attribute__((musttail)) return count((struct Pair){p.a + 1, p.b + 2}, n - 1);
}
static void spin(int n) {
  if (n) __attribute__((musttail)) return spin(n - 1);
}

int checkpoint(jmp_buf) __asm__("_setjmp") __attribute__((returns_twice));
static jmp_buf back;
static __attribute__((noinline, noreturn)) void jump(int n) { longjmp(back, n); }
static int retries(void) {
  volatile int n = 0;
  if (checkpoint(back) < 3) jump(++n);
  return n;
}

int main(void) {
  spin(3000000);
  EXPECT(is_even(3000000) && count((struct Pair){0}, 3000000).b == 6000000 && retries() == 3);
}
