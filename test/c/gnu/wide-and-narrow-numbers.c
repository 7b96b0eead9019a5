// __int128, _Float16 and __float128.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

typedef unsigned __int128 Wide;
#define WIDE(high, low) ((Wide)(high) << 64 | (low))
static __int128_t negative = -(__int128)WIDE(1, 5);
static _Float16 halves[] = {0.1, 65504, 6e-8f16, 2049};
static Binary128 third = 1.0Q / 3;

static _Float16 average(_Float16 a, _Float16 b) { return (a + b) / 2; }

int main(void) {
  __uint128_t square = (Wide)OPAQUE(-1ul) * -1ul;
  EXPECT(square == WIDE(-2ul, 1) && square / -1ul == -1ul && square % 10 == 5 && square >> OPAQUE(127) == 1);
  EXPECT(negative < 0 && negative >> 64 == -2 && negative / 2 == -(__int128)WIDE(0, 0x8000000000000002) && negative % 2 == -1);
  EXPECT((double)square == 0x1p128 && (Wide)OPAQUE(0x1p100f) == (Wide)1 << 100 && (long)negative == -5 && (_Bool)WIDE(OPAQUE(1), 0));
  EXPECT_TYPE(negative + 1ull, __int128);
  switch (square) { case 1: return 1; case WIDE(-2ul, 1): break; default: return 1; }

#ifndef __riscv // libgcc 12 lacks the conversions
  EXPECT(halves[0] == 0x1.998p-4 && halves[2] == 0x1p-24 && halves[3] == 2048 && (_Float16)OPAQUE(1e5) > 1e30);
  EXPECT(average(1, 2) == 1.5 && -halves[1] == -65504 && (int)halves[1] == 65504 && ++halves[3] == 2048);
#endif
  EXPECT_TYPE(halves[0] * 2, _Float16);
  EXPECT_TYPE(halves[0] * 2.f, float);

  EXPECT(third * 3 == 1 && OPAQUE(1.0Q) + 0x1p-112Q > 1 && (float)third == 1.0f / 3);
  EXPECT((__int128)(third * 0x1p110Q) == ((__int128)1 << 110) / 3 && -third < 0 && sizeof third == 16);
  EXPECT_TYPE(third + 1.0L, Binary128);
#ifdef __FLOAT128__
  EXPECT(third != (long double)third);
#endif
}
