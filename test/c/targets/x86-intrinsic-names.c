// The name of an intrinsic acts as it would if a header declared it, but gives way to the program's own.
// REQUIRES: x86_64
// RUN: %minicc -Wall -Werror -g %s -o %t && %t
// RUN: %minicc -O2 -flax-vector-conversions=none %s -o %t && %t
// RUN: %minicc -E %s -o %t.i && %minicc %t.i -o %t && %t
#include <assert.h>

#if !__has_builtin(__builtin_ia32_pause) || __has_builtin(__builtin_ia32_pext_si) || defined _mm_shuffle_epi32
#error only the builtins that the processor has need no header
#endif

#include <emmintrin.h>

#if !defined _mm_shuffle_epi32 || defined _mm_add_epi32
#error one that takes an immediate counts as a macro, and others do not
#endif
#if defined _mm_alignr_epi8
#error its header has not been included
#endif

#pragma push_macro("_mm_shuffle_epi32")
#undef _mm_shuffle_epi32
#pragma pop_macro("_mm_shuffle_epi32")
#ifndef _mm_shuffle_epi32
#error pop_macro brings it back
#endif

#undef _mm_extract_epi16
#ifndef _mm_extract_epi16
static int _mm_extract_epi16(__m128i a, int lane) { return 100 + ((__v8hi)a)[lane]; }
#endif

#include <immintrin.h>

static __m128i _mm_abs_epi32(__m128i a) { return _mm_add_epi32(a, a); }
extern __m128i _mm_sub_epi32(__m128i, __m128i); // a mere prototype hides nothing

static __m128i (*const operations[])(__m128i, __m128i) = {_mm_add_epi32, &_mm_xor_si128, _mm_sub_epi32};

int main(int argc, char **argv) {
  __m128i v = _mm_setr_epi32(-3, 5, 7, 9), one = _mm_set1_epi32(1);
  assert(_mm_extract_epi16(v, argc + 1) == 105);
  assert(_mm_cvtsi128_si32(_mm_abs_epi32(v)) == -6);
  assert(_mm_cvtsi128_si32(_mm_sub_epi32(v, one)) == -4);
  assert(_mm_cvtsi128_si32(operations[argc - 1](v, one)) == -2);
  assert(_mm_cvtsi128_si32(operations[argc](v, one)) == -4);
  assert(_mm_cvtsi128_si32(operations[argc + 1](one, v)) == 4);
  assert(operations[0] == _mm_add_epi32);
  assert(_mm_cvtsi128_si32(_mm_shuffle_epi32((__v4si)v, 2)) == 7);
  {
    int __m128i = 2, _mm_set1_epi32 = 3;
    assert(_mm_cvtsi128_si32(_mm_slli_epi32(one, __m128i + _mm_set1_epi32)) == 32);
  }
  int count = 0;
  _mm_set1_epi8((char)count++);
  (void)sizeof _mm_set1_epi8((char)count++);
  assert(count == 1);
  __builtin_ia32_pause();
  assert(__builtin_ia32_rdtsc() != 0);
}
