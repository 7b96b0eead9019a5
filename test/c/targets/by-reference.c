// Some targets pass a large aggregate as the address of a copy, which the callee may change.
// RUN: %minicc -DCALLEE -c %s -o %t.o
// RUN: %minicc %s %t.o -o %t && %t
// RUN: %minicc -O2 %s %t.o -o %t && %t
#include "../Inputs/check.h"

struct Big { long cells[5]; };
__attribute__((const)) long last(struct Big);
long spoil(struct Big);

#ifdef CALLEE
long last(struct Big big) { return big.cells[4]; }
long spoil(struct Big big) { return ++*(volatile long *)&big.cells[4]; }
#else
int main(void) {
  struct Big one = {{[4] = 1}}, two = {{[4] = 2}};
  EXPECT(spoil(one) == 2 && one.cells[4] == 1);
  // Though it is const, the function reads its copy.
  EXPECT(last(one) == 1 && last(two) == 2);
}
#endif
