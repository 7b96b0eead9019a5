// An intrinsic needs its features in the function that calls it, if the call can be reached.
// REQUIRES: x86_64
// RUN: %minicc -c %s -o %t.o
// RUN: not %minicc -c %s -o %t.o -DCALL='_mm_abs_epi8(a)' 2>&1 | FileCheck %s -DNAME=_mm_abs_epi8 -DFEATURE=ssse3
// RUN: %minicc -c %s -o %t.o -DCALL='_mm_abs_epi8(a)' -mssse3
// RUN: not %minicc -c %s -o %t.o -DCALL='_mm_abs_epi64(a)' -mavx512f 2>&1 | FileCheck %s -DNAME=_mm_abs_epi64 -DFEATURE=avx512vl
// RUN: not %minicc -c %s -o %t.o -DCALL='_mm_cmp_ss(a, a, 8)' 2>&1 | FileCheck %s -DNAME=_mm_cmp_ss -DFEATURE=avx
// RUN: %minicc -c %s -o %t.o -DCALL='_mm_cmp_ss(a, a, 7)'
// RUN: %minicc -c %s -o %t.o -DCALL='_mm_dpbusd_epi32(a, a, a)' -mavxvnni
// RUN: not %minicc -c %s -o %t.o -DCALL='(_mm_abs_epi8)(a)' 2>&1 | FileCheck %s -DNAME=_mm_abs_epi8 -DFEATURE=ssse3
#include <immintrin.h>

static inline __m128i never_called(__m128i a) { return _mm_aesimc_si128(a); }

__attribute__((target("sse4.1"))) __m128i with_attribute(__m128i a) { return _mm_max_epi8(a, _mm_abs_epi8(a)); }

void plain(__m128i a) {
  if (0)
    _mm_aesimc_si128(a);
#ifdef CALL
  // CHECK: x86-intrinsic-features.c:[[@LINE+1]]:3: error: {{.*}} '[[NAME]]' requires target feature '[[FEATURE]]', but 'plain'
  CALL;
#endif
}
