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

struct frame { unsigned long ip, cs, flags, sp, ss; };
static unsigned long code_seen;

__attribute__((no_caller_saved_registers, noinline)) static void see(unsigned long code) {
  __asm__ volatile("xor %%r10d, %%r10d" : : : "r10");
  code_seen = code;
}

__attribute__((interrupt)) static void handler(volatile struct frame *frame, unsigned long code) {
  see(code);
  frame->ip += 2; // past the ud2
}

// It pushes what the processor would, and returns what is then in r10.
long interrupt(void);
__asm__(".text\ninterrupt: mov %rsp, %rax\nmov %ss, %ecx\nmov %cs, %edx\nlea 1f(%rip), %rsi\nmov $5, %r10\n"
        "and $-16, %rsp\npush %rcx\npush %rax\npushf\npush %rdx\npush %rsi\npush $14\njmp handler\n"
        "1: ud2\nmov %r10, %rax\nret");

int main(void) {
  EXPECT(interrupt() == 5 && code_seen == 14);
  EXPECT(misalign() && leftover(7) == 0 && length(OPAQUE(&*"four")) == 4);
  const unsigned char *code = OPAQUE((const unsigned char *)patched);
  EXPECT(code[-2] == 0x90 && code[-1] == 0x90 && code[0] == 0x90 && code[1] != 0x90);
}
