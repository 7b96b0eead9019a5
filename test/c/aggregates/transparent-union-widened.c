// An optimised callee counts on its caller to widen a transparent union, as it would the first member.
// RUN: %minicc -c %s -o %t.caller.o && %clang -O2 -DCALLEE -c %s -o %t.clang.o
// RUN: %minicc %t.caller.o %t.clang.o -o %t && %t
// RUN: %minicc -O2 -DCALLEE -c %s -o %t.callee.o && %minicc %t.caller.o %t.callee.o -o %t && %t
typedef union { signed char value; } Small __attribute__((transparent_union));
typedef union { unsigned short value; } Medium __attribute__((transparent_union));
typedef union { int value; } Word __attribute__((transparent_union));

long sum(Small, Medium, Word);

#ifdef CALLEE
long sum(Small a, Medium b, Word c) { return (long)a.value + b.value + c.value; }
#else
int main(void) {
  volatile int all = -1;
  return sum((signed char)all, (unsigned short)all, all) != 65533;
}
#endif
