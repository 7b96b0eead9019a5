// REQUIRES: x86_64
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

__asm__(".text\n.globl from_file_scope\nfrom_file_scope: mov $42, %eax\nret\n");
int from_file_scope(void), renamed_function(void) __asm__("from_file_scope");
int renamed_variable __asm__("actual name$") = 7;
extern int same_variable __asm__("actual name$");
static int table[2] = {8, 9};

static int is_zero(int n) {
  __asm__ goto("test %0, %0; jz %l[zero]; js %l2" : : "r"(n) : "cc" : zero, negative);
  return 0;
zero:
  return 1;
negative:
  return -1;
}

static int decrement(int n) {
  asm goto("dec %0; jz %l[finished]" : "+r"(n) : : "cc" : finished);
  return n;
finished:
  return n + 100;
}

int main(void) {
  int a = 1, b = 2, c;
  unsigned low, high;
  EXPECT(from_file_scope() == 42 && renamed_function() == 42 && same_variable == 7);
  EXPECT(is_zero(0) == 1 && is_zero(3) == 0 && is_zero(-3) == -1 && decrement(5) == 4 && decrement(1) == 100);
  asm("nop # 100% {literal} $text");
  asm volatile inline("" ::: "memory");
  asm("add %[step], %[total]" : [total] "+r"(a) : [step] "ri"(10));
  asm("mov %1, %0; add %2, %0" : "=&r"(c) : "g"(a), "m"(b));
  EXPECT(a == 11 && c == 13);
  asm("xchg %0, %1" : "=r"(a), "=r"(b) : "0"(a), "1"(b));
  asm("incl %0" : "+m"(table[1]));
  asm("mull %3" : "=a"(low), "=d"(high) : "a"(0x80000001u), "rm"(4u) : "cc");
  EXPECT(a == 2 && b == 11 && table[1] == 10 && low == 4 && high == 2);
  asm("mov $%c1, %%ecx; movb %%cl, %b0; movzbl %b0, %k0" : "=q"(c) : "n"(sizeof(long) + 256) : "rcx");
  asm("jmp .Lskip%=; ud2; .Lskip%=: {addl $1, %0|add %0, 1}" : "+r"(c));
  EXPECT(c == 9);

  _Bool less;
  double real = 9;
  long double extended = -2;
  struct { int x, y; } pair = {1, 2};
  char copy[4];
  void *to = copy;
  const void *from = "abc";
  unsigned long count = 4;
  asm("cmp %2, %1" : "=@ccl"(less) : "r"(a), "r"(b));
  asm("sqrtsd %0, %0" : "+x"(real));
  asm("fabs" : "+t"(extended));
  asm("rol $32, %0" : "+r"(pair));
  asm volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
  EXPECT(less && real == 3 && extended == 2 && pair.x == 2 && copy[2] == 'c' && count == 0);

  register long tenth asm("r10") = 77;
  long seen;
  asm("mov %%r10, %0" : "=r"(seen) : "r"(tenth));
  asm("" : "=r"(seen) : "0"((int)seen));
  EXPECT((int)seen == 77);
}
