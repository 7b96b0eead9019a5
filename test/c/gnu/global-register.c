// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang %s -o %t -lm && %t
#include "../Inputs/check.h"

#ifdef __x86_64__
#define SP "rsp"
#else
#define SP "sp"
#endif

register unsigned long stack __asm__(SP);
register char *top __asm__(SP);

__attribute__((noinline)) static unsigned long deeper(void) {
  volatile char room[512] = {0};
  note('a' + room[0]);
  unsigned long here = stack;
  note('b');
  return here;
}

int main(void) {
  char local;
  EXPECT(top <= &local && &local - top < 4096 && stack % 16 == 0);
  EXPECT(deeper() + 512 <= stack);
  __asm__ volatile("" : "+r"(stack));
  unsigned long before = stack;
  stack = before;
  stack += OPAQUE(0);
  EXPECT(stack == before);
}
