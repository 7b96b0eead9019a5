// REQUIRES: aarch64
// RUN: not %minicc -DMISTAKES -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %minicc -c %s -o %t.o 2>&1 | FileCheck --check-prefix=FEATURE %s
// RUN: %minicc -march=armv8-a+sha3 -c %s -o %t.o
#include <arm_neon.h>

// FEATURE: :[[@LINE+1]]:{{.*}}error: intrinsic 'veor3q_u8' requires target feature 'sha3'
uint8x16_t three(uint8x16_t a) { return veor3q_u8(a, a, a); }

#ifdef MISTAKES
void mistakes(uint8x16_t a, int n, float *floats, uint8x16x2_t pair) {
  // CHECK: :[[@LINE+1]]:{{.*}}error: argument 2 of 'vshrq_n_u8' must be a constant integer
  a = vshrq_n_u8(a, n);
  // CHECK: :[[@LINE+1]]:{{.*}}incompatible pointer types
  a = vld1q_u8(floats);
  // CHECK: :[[@LINE+1]]:{{.*}}error: {{.*}}uint8x16x3_t
  vst3q_u8(0, pair);
  // CHECK: :[[@LINE+1]]:{{.*}}error: {{.*}}__crc32b
  n = __crc32b(n, n);
  // CHECK: :[[@LINE+1]]:{{.*}}error: argument value 0 is outside the valid range [1, 8]
  a = vshrq_n_u8(a, 0);
}
#endif
