// An intrinsic is checked as a function is, and its immediates as well.
// REQUIRES: x86_64
// RUN: %verify %s
#include <immintrin.h>

enum { LANE = 3 };

void immediates(__m128d d, __m128i i, __m512 wide, int variable, const int *table) {
  _mm_cmp_pd(d, d, variable);              // error: argument 3 of '_mm_cmp_pd' must be a constant integer
  _mm_cmp_pd(d, d, 32);                    // error: argument value 32 is outside the valid range [0, 31]
  _mm_extract_epi32(i, -1);                // error: argument value -1 is outside the valid range [0, 3]
  _mm_i32gather_epi32(table, i, 3);        // error: argument value 3 is not one of 1, 2, 4, 8
  _mm512_add_round_ps(wide, wide, 1);      // error: argument value 1 is not one of 4, 8, 9, 10, 11
  _mm_extract_epi32(i, LANE - sizeof(char));
  _mm_slli_epi32(i, variable);
  _mm_ternarylogic_epi32(i, i, i, ~_MM_TERNLOG_A | _MM_TERNLOG_B);
}

void types(__m128i i, __m256i wide, float *floats) {
  _mm_add_epi8(i);       // error: too few arguments
  _mm_add_epi8(i, wide); // error: incompatible
  _mm_add_epi8(i, 1);    // error: incompatible
  _mm_add_epi7(i, i);    // error: call to undeclared function '_mm_add_epi7'
  _mm_i32gather_epi32(floats, i, 4);
}

void *address = _mm_shuffle_epi32;   // error: '_mm_shuffle_epi32' is not a function, and can only be called
void *builtin = __builtin_ia32_pause; // error: '__builtin_ia32_pause' is not a function, and can only be called

__m128i _mm_abs_epi8(__m128i);
__m128i early(__m128i i) { return _mm_abs_epi8(i); }
__m128i _mm_abs_epi8(__m128i i) { return i; } // error: is defined after a use that meant the intrinsic

#pragma minicc intrinsics neon // error: needs the name of a set that this target has
