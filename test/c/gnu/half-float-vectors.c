// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// Before version 13, libgcc for RISC-V cannot convert a half.
// UNSUPPORTED: riscv64
#include <assert.h>

typedef __bf16 bfloats __attribute__((vector_size(8)));
typedef __fp16 halves __attribute__((vector_size(8)));
typedef double doubles __attribute__((vector_size(32)));

int main(void) {
  volatile bfloats b = {1, 2, 3, 256};
  bfloats sum = -(b * b + b);
  assert(sum[2] == -12 && sum[3] == -65536 && (sum < b)[0] == -1);
  halves h = __builtin_convertvector(b, halves) + 1;
  assert(h[3] == 257 && __builtin_convertvector(__builtin_convertvector(h, doubles), bfloats)[3] == 256);
}
