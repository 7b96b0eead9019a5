// What LLVM has a generic operation for is that operation, and so needs no LLVM to be compiled.
// REQUIRES: x86_64
// RUN: %minicc -march=x86-64-v4 -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not=llvm.x86
// RUN: %minicc -march=x86-64-v4 -fbackend=native -c %s -o %t.o
#include <immintrin.h>

// CHECK: add <16 x i16>
// CHECK: select <16 x i1>
__m256i masked(__m256i a, __mmask16 k) { return _mm256_maskz_add_epi16(k, a, a); }

// CHECK: lshr <4 x i32>
__m128i shifted(__m128i a) { return _mm_srli_epi32(a, 3); }

// CHECK: store <4 x float> {{.*}} align 16, !nontemporal
void streamed(float *to, __m128 a) { _mm_stream_ps(to, a); }

// CHECK: load <4 x i64>, ptr {{.*}}, align 1
__m256i unaligned(const __m256i *from) { return _mm256_loadu_si256(from); }
