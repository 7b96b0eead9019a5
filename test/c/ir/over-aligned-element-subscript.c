// RUN: %minicc -O2 %s -o %t && %t
// A pointer to an over-aligned typedef is aligned, but the elements after the first are not.
#include "../Inputs/check.h"

typedef double aligned_double __attribute__((aligned(32)));

__attribute__((noinline)) void scale(aligned_double *numbers, int first, int end) {
  for (int i = first; i < end; i++) numbers[i] *= 2;
}

int main(void) {
  _Alignas(32) double numbers[64] = {1, 2, 3};
  scale(numbers, OPAQUE(1), OPAQUE(64));
  EXPECT(numbers[0] == 1 && numbers[1] == 4 && numbers[2] == 6);
}
