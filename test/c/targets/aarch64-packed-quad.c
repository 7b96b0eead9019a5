// On the stack, a packed record of one quadword is aligned to 8. clang agrees only when it optimises.
// REQUIRES: aarch64
// RUN: %minicc -DCALLEE -c %s -o %t.callee.o && %minicc -c %s -o %t.caller.o
// RUN: %clang -O2 -DCALLEE -c %s -o %t.clang.o && %minicc %t.caller.o %t.clang.o -o %t && %t
// RUN: %clang -O2 -c %s -o %t.clang.o && %minicc %t.callee.o %t.clang.o -o %t && %t
#include "../Inputs/check.h"

struct Four { double cells[4]; };
struct __attribute__((packed)) Quad { long double value; };
long double sum(struct Four, struct Four, double, struct Quad);

#ifdef CALLEE
long double sum(struct Four a, struct Four b, double first_on_stack, struct Quad quad) { return first_on_stack + quad.value; }
#else
int main(void) { EXPECT(sum((struct Four){{0}}, (struct Four){{0}}, 1, (struct Quad){0.5}) == 1.5); }
#endif
