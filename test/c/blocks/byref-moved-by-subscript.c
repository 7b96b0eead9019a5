// The index moves the variable to the heap. Its address is read through the
// forwarding pointer only after that, at the last moment. clang 22 reads it first.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

struct Arrays { int items[2], grid[2][2], lanes __attribute__((vector_size(8))); };

static void (^kept)(void);
static int keep(void (^block)(void)) { return kept = Block_copy(block), 1; }

#define MOVES(condition, ...) { \
    __block struct Arrays v = {0}; \
    void (^checker)(void) = ^{ EXPECT(condition); }; \
    __VA_ARGS__; \
    kept(); \
    Block_release(kept); \
  }

int main(void) {
  MOVES(v.items[1] == 7, v.items[keep(checker)] = 7)
  MOVES(v.items[1] == 1, v.items[keep(checker)]++)
  MOVES(v.grid[1][1] == 7, v.grid[1][keep(checker)] += 7)
  MOVES(v.lanes[1] == 7, v.lanes[keep(checker)] = 7)
}
