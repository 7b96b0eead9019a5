// REQUIRES: aarch64
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <sys/syscall.h>
#include <unistd.h>

typedef int Lanes __attribute__((vector_size(16)));

static long own_process(void) {
  register long number __asm__("x8") = SYS_getpid, result __asm__("x0");
  __asm__ volatile("svc #0" : "=r"(result) : "r"(number) : "memory", "x30", "v8", "cc");
  return result;
}

int main(void) {
  int n = OPAQUE(40), cell = 7;
  __asm__("add %w0, %w0, %1" : "+r"(n) : "I"(2));
  __asm__("and %w0, %w0, %1" : "+r"(n) : "K"(0xf));
  EXPECT(n == 10 && own_process() == getpid());

  __asm__("ldar %w0, %1" : "=r"(n) : "Q"(cell));
  __asm__("str %w1, %0" : "=m"(cell) : "rZ"(0));
  __asm__ volatile("prfm pldl1keep, %a0" : : "p"(&cell));
  EXPECT(n == 7 && cell == 0);

  double root;
  __asm__("fsqrt %d0, %d1" : "=w"(root) : "w"(OPAQUE(6.25)));
  EXPECT(root == 2.5);

  // Braces are a list of registers here, and not a choice of dialects.
  Lanes lanes;
  __asm__("ld1r {%0.4s}, %1" : "=w"(lanes) : "Q"(n));
  EXPECT(lanes[0] == 7 && lanes[3] == 7);

  _Bool less;
  __asm__("cmp %w1, 8" : "=@cclt"(less) : "r"(n));
  EXPECT(less);
  __asm__ goto("cbnz %w0, %l1" : : "r"(n) : : taken);
  return 1;
taken:
  return 0;
}
