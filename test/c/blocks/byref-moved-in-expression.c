// The right side moves the variable to the heap, and the store must follow it.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

struct Small { int a, b; };
struct Large { long items[8]; int bits : 5; };

static void (^kept)(void);
static int keep(void (^block)(void)) { return kept = Block_copy(block), 5; }
static struct Small keep_small(void (^block)(void)) { return (struct Small){keep(block), 6}; }
static struct Large keep_large(void (^block)(void)) { return (struct Large){{keep(block), 6}}; }

// CHECKER is a block that tests the condition; the frame tests it too.
#define MOVES(declaration, condition, ...) { \
    __block declaration; \
    void (^checker)(void) = ^{ EXPECT(condition); }; \
    __VA_ARGS__; \
    EXPECT(condition); \
    kept(), checker(); \
    Block_release(kept); \
  }

int main(void) {
  MOVES(int v = 1, v == 5, v = keep(checker))
  MOVES(int v = 1, v == 6, v += keep(checker))
  MOVES(int v = 1, v == 32, v <<= keep(checker))
  MOVES(int v = 1, v == 5, (v) = OPAQUE(1) ? keep(checker) : 0)
  MOVES(int v = 1, v == 2, keep(checker) && v++)
  MOVES(int v = 1, v == 5, int w; w = v = ({ keep(checker); }))
  MOVES(int v = 1, v == 5, ^{ v = keep(checker); }())
  MOVES(_Atomic int v = 1, v == 6, v += keep(checker))
  MOVES(double v = 2, v == 10, v *= keep(checker))
  MOVES(_Complex double v = 1, v == 5, v = keep(checker))
  MOVES(_Complex double v = 1, v == 6, v += keep(checker))
  MOVES(_Complex double v = 1, __imag__ v == 5, __imag__ v = keep(checker))
  MOVES(const char *v = "abcdefg", *v == 'f', v += keep(checker))
  MOVES(int v __attribute__((vector_size(16))) = {0}, v[2] == 5, v[2] = keep(checker))
  MOVES(struct Small v = {0}, v.b == 5, v.b = keep(checker))
  MOVES(struct Small v = {0}, v.b == 6, v = keep_small(checker))
  MOVES(struct Small v = {0}, v.a == 1 && v.b == 5, v = (struct Small){1, keep(checker)})
  MOVES(struct Large v = {0}, v.items[1] == 6, v = keep_large(checker))
  MOVES(struct Large v = {0}, v.items[1] == 6, v = OPAQUE(1) ? keep_large(checker) : v)
  MOVES(struct Large v = {0}, v.items[7] == 5, v.items[7] += keep(checker))
  MOVES(struct Large v = {0}, v.bits == 5, v.bits |= keep(checker))
  MOVES(struct { struct Large inner; } v = {0}, v.inner.items[0] == 5, v.inner = keep_large(checker))
}
