// A __block variable that its own initializer moves to the heap is initialized
// there, whatever its type. clang 22 gets the aggregates wrong.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

struct Small { int a, b; };
struct Large { long items[40]; unsigned bits : 5; };
union Either { char c; struct Small small; };

static void (^kept)(void);
static int keep(void (^block)(void)) { return kept = Block_copy(block), 5; }
static struct Small keep_small(void (^block)(void)) { return (struct Small){keep(block), 6}; }
static struct Large keep_large(void (^block)(void)) { return (struct Large){{keep(block), 6}}; }

#define CHECKER ^{ EXPECT(RIGHT); }
#define STARTS(...) { \
    __block __VA_ARGS__; \
    EXPECT(RIGHT); \
    kept(); \
    Block_release(kept); \
  }

int main(void) {
#define RIGHT v == 5
  STARTS(int v = keep(CHECKER))
  STARTS(const long double v = {keep(CHECKER)})
  STARTS(_Complex float v = keep(CHECKER))
  STARTS(int v = ({ void (^inner)(void) = CHECKER; keep(inner); }))
#undef RIGHT
#define RIGHT v.a == 5 && v.b == 6
  STARTS(struct Small v = {keep(CHECKER), 6})
  STARTS(struct Small v = {OPAQUE(5), keep(CHECKER) + 1})
  STARTS(struct Small v = keep_small(CHECKER))
  STARTS(struct Small v = (struct Small){keep(CHECKER), 6})
#undef RIGHT
#define RIGHT v.items[0] == 5 && v.items[1] == 6 && v.items[39] == 0 && v.bits == 0
  STARTS(struct Large v = {{keep(CHECKER), 6}})
  STARTS(struct Large v = keep_large(CHECKER))
  STARTS(struct Large v = OPAQUE(1) ? keep_large(CHECKER) : (struct Large){0})
  STARTS(struct Large v = ^{ return keep_large(CHECKER); }())
#undef RIGHT
#define RIGHT v.items[0] == 1 && v.items[1] == 5 && v.items[2] == 3 && v.bits == 9
  STARTS(struct Large v = {{1, keep(CHECKER), 3}, 9})
#undef RIGHT
#define RIGHT v.small.b == 6
  STARTS(union Either v = {.small = keep_small(CHECKER)})
  STARTS(union Either v = (union Either)keep_small(CHECKER))

  __block int (^countdown)(int) = Block_copy(^(int n) { return n ? countdown(n - 1) + 1 : 0; });
  EXPECT(countdown(3) == 3);
  Block_release(countdown);
}
