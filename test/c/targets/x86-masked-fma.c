// LLVM has a wrong pattern for this, which computes a * c + b. The IR must stay clear of it.
// REQUIRES: x86_64
// RUN: %minicc -O2 %s -o %t && %t
#include <assert.h>
#include <immintrin.h>

struct operands { __mmask8 k; __m128d a, b, c; };

__attribute__((target("avx512f"), noinline, weak)) void fused(__m128d *result, const struct operands *v) {
  *result = _mm_maskz_fmadd_sd(v->k, v->a, v->b, v->c);
}

int main(void) {
  __m128d result;
  if (__builtin_cpu_supports("avx512f")) {
    fused(&result, &(struct operands){1, {2, 9}, {3, 0}, {5, 0}});
    assert(result[0] == 11 && result[1] == 9);
    fused(&result, &(struct operands){2, {2, 9}, {3, 0}, {5, 0}});
    assert(result[0] == 0 && result[1] == 9);
  }
}
