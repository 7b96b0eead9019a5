// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang %s -o %t -lm && %t
#include "../Inputs/check.h"

#define GIVES(wanted, builtin, x, alignment) { \
    _Static_assert(__builtin_##builtin(x, alignment) == (wanted), #builtin); \
    EXPECT(__builtin_##builtin(OPAQUE(x), OPAQUE(alignment)) == (wanted)); \
  }

static _Alignas(64) char buffer[256];
static char *rounded = __builtin_align_up(&buffer[33], 32);
_Static_assert(__builtin_is_aligned(buffer, 64) && !__builtin_is_aligned(buffer + 8, 16), "");

EXPECT_TYPE(__builtin_align_up((short)1, 2), short);
EXPECT_TYPE(__builtin_align_down((const int *)0, 8), const int *);
EXPECT_TYPE(__builtin_align_down(buffer, 8), char *);
EXPECT_TYPE(__builtin_is_aligned(1, 1), _Bool);

int main(void) {
  GIVES(16, align_up, 9, 8) GIVES(8, align_up, 8, 8) GIVES(-8, align_up, -9, 8) GIVES(7, align_up, 7, 1)
  GIVES(8, align_down, 15, 8) GIVES(-16, align_down, -9, 8) GIVES(1ul << 40, align_down, (1ul << 40) + 5, (char)64)
  GIVES(0, align_up, (unsigned char)250, 128) GIVES((__int128)1 << 100, align_up, (__int128)1, (__int128)1 << 100)
  GIVES(1, is_aligned, 64, 32) GIVES(0, is_aligned, 65, 2) GIVES(1, is_aligned, -4l, 4u)
  char *p = OPAQUE(buffer + 1);
  EXPECT(rounded == buffer + 64);
  EXPECT(__builtin_align_up(p++, OPAQUE(16)) == buffer + 16 && p == buffer + 2);
  EXPECT(__builtin_align_down(p + 70, 64) == buffer + 64 && !__builtin_is_aligned(p, 4));
}
