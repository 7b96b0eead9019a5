// The cell of a __block variable has the size that clang gives it, however the variable is aligned.
// RUN: %minicc %s -o %t && %t > %t.ours
// RUN: %clang -fblocks %s %blocks_library -o %t && %t > %t.clang
// RUN: diff %t.ours %t.clang
#include <Block_private.h>
#include <stdio.h>

typedef struct { char bytes[3]; } Raised __attribute__((aligned(16)));
struct Wide { char first; long double last; };
typedef struct Wide Lowered __attribute__((aligned(2)));

#define SHOW(...) { \
    __block __VA_ARGS__ variable; \
    void (^block)(void) = ^{ (void)&variable; }; \
    struct Block_byref **cell = (void *)((struct Block_layout *)(void *)block + 1); \
    printf("%d\n", (*cell)->size); \
  }

int main(void) {
  SHOW(char) SHOW(Raised) SHOW(Lowered) SHOW(struct Wide) SHOW(_Alignas(64) struct Wide) SHOW(_Alignas(32) char)
  SHOW(struct { _Alignas(64) char byte; }) SHOW(float __attribute__((vector_size(32))))
}
