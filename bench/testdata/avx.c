/* A few intrinsics, from a header that declares thousands. */
#include <immintrin.h>

__attribute__((target("avx2,fma"))) float dot_product(const float *x, const float *y, size_t count) {
  __m256 sums = _mm256_setzero_ps();
  for (size_t i = 0; i + 8 <= count; i += 8)
    sums = _mm256_fmadd_ps(_mm256_loadu_ps(x + i), _mm256_loadu_ps(y + i), sums);
  __m128 half = _mm_add_ps(_mm256_castps256_ps128(sums), _mm256_extractf128_ps(sums, 1));
  half = _mm_hadd_ps(half, half);
  return _mm_cvtss_f32(_mm_hadd_ps(half, half));
}

__attribute__((target("avx2"))) unsigned find_byte(const char *text, char wanted) {
  __m256i bytes = _mm256_loadu_si256((const __m256i *)text);
  return _tzcnt_u32(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted))));
}
