// REQUIRES: x86_64
// RUN: %minicc %s -o %t && %t
// An attribute within a declarator belongs to the function type that it stands
// next to, which need not be that of the declared name.
#include "../Inputs/check.h"

__attribute__((noreturn)) static void stop(void) { _exit(1); }
static void (__attribute__((noreturn)) *before_star(void))(void) { return stop; }
static void (*__attribute__((noreturn)) after_star(void))(void) { return stop; }

__attribute__((ms_abi)) static int subtract(int a, int b) { return a - b; }
static int (__attribute__((ms_abi)) *foreign(void))(int, int) { return subtract; }

int main(void) {
  EXPECT(before_star() == stop);
  EXPECT(after_star() == stop);
  EXPECT(foreign()(5, 3) == 2);
}
