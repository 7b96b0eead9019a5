// A helper that takes wide vectors on the stack, since only its target attribute has their registers, leaves no trace.
// REQUIRES: x86_64
// RUN: %minicc -O2 -S %s -o - | FileCheck %s
#include <immintrin.h>

__attribute__((target("avx2"))) static inline __m256i twice(__m256i a) { return _mm256_add_epi32(a, a); }

// CHECK-LABEL: double_all:
// CHECK-NOT: %rsp
// CHECK: vpaddd
// CHECK-NOT: %rsp
// CHECK: retq
__attribute__((target("avx2"))) void double_all(__m256i *v) { *v = twice(*v); }
