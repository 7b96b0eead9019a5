// Captures and __block variables keep their alignment on the stack and on the
// heap. Debian's runtime aligns a heap copy to 16 only.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

typedef int (^Test)(void);
typedef int Strict __attribute__((aligned(128)));
typedef char Lanes __attribute__((vector_size(32)));

// Several copies are alive at once, so that no allocation is aligned by luck.
#define KEEPS(alignment, ...) { \
    Test kept[8]; \
    for (int i = 0; i < 8; i++) { \
      char before = 1; \
      __VA_ARGS__; \
      Test stack = ^{ return before && is_aligned(&v, alignment) && *(const char *)&v == 42; }; \
      EXPECT(stack()); \
      kept[i] = Block_copy(^{ return stack(); }); \
      EXPECT(is_aligned(&v, alignment)); \
    } \
    for (int i = 0; i < 8; i++) { \
      EXPECT(kept[i]()); \
      Block_release(kept[i]); \
    } \
  }
#define BOTH_WAYS(alignment, ...) KEEPS(alignment, __VA_ARGS__) KEEPS(alignment, __block __VA_ARGS__)

int main(void) {
  BOTH_WAYS(16, __int128 v = 42)
  BOTH_WAYS(_Alignof(Lanes), Lanes v = {42})
  BOTH_WAYS(64, _Alignas(64) char v = 42)
  BOTH_WAYS(128, Strict v = 42)
  BOTH_WAYS(256, struct { char c; _Alignas(256) char d; } v = {42})
  BOTH_WAYS(4096, long v __attribute__((aligned(4096))) = 42)
}
