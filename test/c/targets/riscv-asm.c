// REQUIRES: riscv64
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <sys/syscall.h>
#include <unistd.h>

static long own_process(void) {
  register long number __asm__("a7") = SYS_getpid, result __asm__("a0");
  __asm__ volatile("ecall" : "=r"(result) : "r"(number) : "memory", "ra", "fs0");
  return result;
}

int main(void) {
  int n = OPAQUE(40), cell = 7, old;
  __asm__("addiw %0, %0, %1" : "+r"(n) : "I"(-30));
  EXPECT(n == 10 && own_process() == getpid());

  __asm__("amoadd.w %0, %2, %1" : "=r"(old), "+A"(cell) : "r"(n));
  EXPECT(old == 7 && cell == 17);
  __asm__("sw %z1, %0" : "=m"(cell) : "rJ"(0));
  EXPECT(cell == 0);

  double root;
  __asm__("fsqrt.d %0, %1" : "=f"(root) : "f"(OPAQUE(6.25)));
  EXPECT(root == 2.5);

  __asm__ goto("bnez %0, %l1" : : "r"(n) : : taken);
  return 1;
taken:
  return 0;
}
