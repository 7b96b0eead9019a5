// RUN: %minicc %s -std=c23 -o %t && %t
// RUN: %minicc -O2 %s -std=c23 -o %t && %t
#include "../Inputs/check.h"
#include <limits.h>
#include <stdckdint.h>

int main() {
  int i;
  unsigned char byte;
  unsigned long wide;
  EXPECT(ckd_add(&i, OPAQUE(INT_MAX), 1) && i == INT_MIN && !ckd_add(&i, OPAQUE(-1), 5ul) && i == 4);
  EXPECT(ckd_sub(&wide, OPAQUE(0), 1) && wide == ULONG_MAX && !ckd_sub(&byte, OPAQUE(-1), -256) && byte == 255);
  EXPECT(ckd_mul(&byte, OPAQUE(16), 17) && byte == 16 && !ckd_mul(&wide, OPAQUE(LONG_MIN), -1) && wide == 1ul << 63);
  EXPECT_TYPE(ckd_add(&i, 1, 1), bool);
}
