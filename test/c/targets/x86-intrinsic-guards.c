// An immediate may be out of range where a constant test rules the call out, and nowhere else.
// REQUIRES: x86_64
// RUN: %minicc -Wall -Werror %s -o %t && %t
// RUN: %minicc -w -O2 %s -o %t && %t
// RUN: not %minicc -w -DLIVE -fsyntax-only %s 2>&1 | FileCheck %s
#include <assert.h>
#include <emmintrin.h>

#define LANE(low, high, n) ((n) < 8 ? _mm_extract_epi16(low, n) : _mm_extract_epi16(high, (n) - 8))

int main(void) {
  __m128i low = _mm_set1_epi16(1), high = _mm_setr_epi16(2, 3, 4, 5, 6, 7, 8, 9);
  assert(LANE(low, high, 3) == 1);
  assert(LANE(low, high, 10) == 4);
  if (sizeof low > 16) return _mm_extract_epi16(low, 15);
  assert(sizeof _mm_extract_epi16(low, 15) == sizeof(int));
#ifdef LIVE
  // CHECK: :[[@LINE+1]]:{{.*}}error: argument value 8 is outside the valid range [0, 7]
  return LANE(low, high, 16);
#endif
}
