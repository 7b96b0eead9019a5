// A capture is a const copy, made when the literal is evaluated.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

typedef int (^Test)(void);
typedef float Lanes __attribute__((vector_size(16)));
struct Record { char tag; int items[20]; unsigned bits : 3; };
struct __attribute__((packed)) Odd { char c; long l; };
union Either { int i; double d; };
struct Empty {};

// Captured directly, through two blocks that do not use it, and on the heap.
#define CAPTURES(T, condition, ...) { \
    char neighbour = 'n'; \
    T v = __VA_ARGS__; \
    Test direct = ^{ return neighbour == 'n' && (condition); }; \
    Test nested = ^{ return ^{ return ^{ return (condition) && neighbour == 'n'; }(); }(); }; \
    __builtin_memset((void *)&v, 0, sizeof v); \
    Test heap = Block_copy(nested); \
    EXPECT(direct() && nested() && heap()); \
    Block_release(heap); \
  }

static int twice(int x) { return 2 * x; }

static Test from_parameters(char c, struct Record r, int items[], long double e) {
  return Block_copy(^{ return c == 1 && r.items[19] == 2 && items[0] == 3 && e == 4; });
}

int main(void) {
  CAPTURES(_Bool, v == 1, 5)
  CAPTURES(signed char, v == -3, -3)
  CAPTURES(unsigned short, v == 65535, 65535)
  CAPTURES(long, v == 1L << 40, 1L << 40)
  CAPTURES(__int128, v >> 100 == 1, (__int128)1 << 100)
  CAPTURES(float, v == 0.1f, 0.1f)
  CAPTURES(long double, v == 0.1L, 0.1L)
  CAPTURES(Binary128, v == 0.5, 0.5)
  CAPTURES(Narrowest, v == 0.5, 0.5)
  CAPTURES(_BitInt(70), v == -2, -2)
  CAPTURES(_Complex double, __imag__ v == 2, 1 + 2i)
  CAPTURES(Lanes, v[3] == 4, {1, 2, 3, 4})
  CAPTURES(volatile int, v == 8, 8)
  CAPTURES(const char *, v[1] == 'b', "ab")
  CAPTURES(__typeof__(&twice), v(2) == 4, twice)
  CAPTURES(struct Record, v.items[19] == 9 && v.bits == 5, {1, {[19] = 9}, 5})
  CAPTURES(struct Odd, v.l == -1, {1, -1})
  CAPTURES(union Either, v.d == 2.5, {.d = 2.5})
  CAPTURES(struct Empty, is_aligned(&v, 1), {})
  CAPTURES(Test, v() == 'n', ^{ return (int)neighbour; })

  Test kept = from_parameters(1, (struct Record){.items[19] = 2}, (int[]){3}, 4);
  EXPECT(kept());
  Block_release(kept);

  int x = 1, *original = &x;
  register int fast = 2;
  const int fixed = OPAQUE(3);
  ^{
    __auto_type copy = &x;
    EXPECT_TYPE(copy, const int *);
    EXPECT(copy != original && fast + fixed == 5);
    *original = 10;
    EXPECT(x == 1);
    int before = x, x = 7;
    ^(int fast) { EXPECT(before == 1 && x == 7 && fast == 9); }(9);
  }();
  EXPECT(x == 10);

  Test each[3];
  for (int i = 0; i < 3; i++) each[i] = Block_copy(^{ return i; });
  for (int i = 0; i < 3; i++) {
    EXPECT(each[i]() == i);
    Block_release(each[i]);
  }

  // Only a capture of a block pointer itself keeps that block alive, even if it is null.
  Test null = 0, outer = Block_copy(^{ return !null; });
  EXPECT(outer());
  Block_release(outer);
}
