// UNSUPPORTED: riscv64
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// RUN: %clang %s -o %t && %t
#include "../Inputs/check.h"

int main(void) {
#pragma STDC FENV_ACCESS ON
  const int upward = 2;
  __builtin_set_flt_rounds(upward);
  EXPECT(__builtin_flt_rounds() == upward && OPAQUE(1.0) + 1e-30 > 1);
  char local;
  EXPECT((char *)__builtin_dwarf_cfa() > &local);
}
