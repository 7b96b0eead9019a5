// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

// Folded, and computed at run time.
#define GIVES(wanted, builtin, operand, ...) { \
    _Static_assert(__builtin_##builtin(operand, ##__VA_ARGS__) == wanted, #builtin); \
    _Static_assert(__has_builtin(__builtin_##builtin), #builtin); \
    EXPECT(__builtin_##builtin(OPAQUE(operand), ##__VA_ARGS__) == wanted); \
  }

int main(void) {
  GIVES(31, clz, 1) GIVES(0, clz, -1) GIVES(63, clzl, 1) GIVES(23, clzll, 1ull << 40)
  GIVES(3, ctz, 24) GIVES(40, ctzl, 1l << 40) GIVES(63, ctzll, 1ull << 63)
  GIVES(32, popcount, -1) GIVES(64, popcountl, -1) GIVES(2, popcountll, 0x100000001)
  GIVES(1, parity, 7) GIVES(0, parityl, 0x100000001) GIVES(1, parityll, 1ull << 63)
  GIVES(0, ffs, 0) GIVES(4, ffs, 24) GIVES(41, ffsl, 1l << 40) GIVES(64, ffsll, 1ull << 63)
  GIVES(31, clrsb, 0) GIVES(31, clrsb, -1) GIVES(62, clrsbl, 1) GIVES(62, clrsbll, -2)
  GIVES(0x3412, bswap16, 0x1234) GIVES(0x78563412, bswap32, 0x12345678) GIVES(0x0102000000000080, bswap64, 0x8000000000000201)
  GIVES(0x80, bitreverse8, 1) GIVES(0xc0000000, bitreverse32, 3) GIVES(1, bitreverse64, 1ull << 63)
  GIVES(0x03, rotateleft8, 0x81, 1) GIVES(0x80000001, rotateright32, 3, 33) GIVES(1, rotateleft64, 1ull << 63, 1)
  GIVES(128, popcountg, (unsigned __int128)-1) GIVES(7, clzg, (unsigned char)1) GIVES(-1, ctzg, 0u, -1)
  EXPECT_TYPE(__builtin_bswap16(0), unsigned short);
  EXPECT_TYPE(__builtin_clzll(1), int);
}
