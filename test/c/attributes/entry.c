// REQUIRES: x86_64
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

__attribute__((force_align_arg_pointer, used)) static int realigned(void) {
  _Alignas(16) char local[16];
  return is_aligned(local, 16);
}

// It calls with the stack 8 bytes out, since it pushes nothing.
int misalign(void);
__asm__(".text\nmisalign: call realigned\nret");

__attribute__((zero_call_used_regs("all-gpr"), used)) static void forget(void) {}
long leftover(long);
__asm__(".text\nleftover: push %rdi\ncall forget\nmov %rdi, %rax\npop %rdi\nret");

__attribute__((patchable_function_entry(3, 2))) static void patched(void) {}

// A loop that the optimiser would make a call of the function that it is in.
__attribute__((no_builtin("strlen"), noinline)) static unsigned long length(const char *s) __asm__("strlen");
__attribute__((no_builtin("strlen"))) static unsigned long length(const char *s) {
  unsigned long n = 0;
  while (s[n]) n++;
  return n;
}

int main(void) {
  EXPECT(misalign() && leftover(7) == 0 && length(OPAQUE(&*"four")) == 4);
  const unsigned char *code = OPAQUE((const unsigned char *)patched);
  EXPECT(code[-2] == 0x90 && code[-1] == 0x90 && code[0] == 0x90 && code[1] != 0x90);
}
