// A union's registers carry all of its bytes. clang 22 picks their types from a
// single member, and loses the rest; gcc follows the psABI.
// RUN: %minicc -DCALLEE -c %s -o %t.callee.o && %minicc -c %s -o %t.caller.o
// RUN: %gcc -DCALLEE -c %s -o %t.gcc.o && %minicc %t.caller.o %t.gcc.o -o %t && %t
// RUN: %gcc -c %s -o %t.gcc.o && %minicc %t.callee.o %t.gcc.o -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

union Gap { struct { float f; double d; } padded; float all[4]; };
union Quad { Binary128 q; double halves[2]; };

union Gap echo(union Gap);
double second_half(union Quad, ...);

#ifdef CALLEE
union Gap echo(union Gap gap) { return gap; }
double second_half(union Quad named, ...) {
  va_list rest;
  va_start(rest, named);
  return named.halves[1] + va_arg(rest, union Quad).halves[1];
}
#else
int main(void) {
  EXPECT(echo((union Gap){.all = {1, 2, 3, 4}}).all[1] == 2);
  EXPECT(second_half((union Quad){.halves = {1, 2}}, (union Quad){.halves = {10, 20}}) == 22);
}
#endif
