// Within an expression _Float16 has the range of float, except on AArch64. A cast or an assignment rounds.
// RUN: %minicc %s -o %t && %t && %minicc -O2 %s -o %t && %t
// UNSUPPORTED: riscv64
#include <assert.h>
#ifdef __aarch64__
#define KEPT(e, value) assert((float)(e) != (value))
#else
#define KEPT(e, value) assert((float)(e) == (value))
#endif

int main(void) {
    volatile _Float16 large = 60000, two = 2, odd = 2048, one = 1;
    KEPT(large * two / two, 60000);
    KEPT(-(large * two) / two, -60000);
    KEPT(odd + one + 1, 2050);
    _Float16 sum = -60000, product = large * two;
    KEPT(sum += large * two, 60000);
    _Complex _Float16 z = large;
    KEPT(__real__(z * two / two), 60000);
    static const _Float16 folded = 60000.f16 * 2 / 2;
    KEPT(folded, 60000);

    assert(__builtin_isinf(product) && __builtin_isinf((_Float16)(large * two) / two));
    assert(sizeof(large * two) == 2 && _Generic(-(large * two), _Float16: 1));
}
