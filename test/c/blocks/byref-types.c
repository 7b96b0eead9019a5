// A __block variable is one object, shared by its frame and all of its blocks.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

typedef int (^Getter)(void);
struct Record { char tag; long items[10]; int bits : 9; };

#define SHARES(part, ...) { \
    __block __VA_ARGS__; \
    void (^add)(void) = ^{ part += 1; }; \
    int (^get)(void) = ^{ return ^{ return (int)part; }(); }; \
    add(); \
    EXPECT(part == 2 && get() == 2); \
    void (^heap_add)(void) = Block_copy(add); \
    heap_add(), add(), part += 1; \
    Getter heap_get = Block_copy(get); \
    EXPECT(part == 5 && get() == 5 && heap_get() == 5); \
    Block_release(heap_add); \
    Block_release(heap_get); \
    add(); \
    EXPECT(part == 6); \
  }

struct Counter { Getter next, peek; };
static struct Counter make_counter(int start) {
  __block int count = start;
  return (struct Counter){Block_copy(^{ return ++count; }), Block_copy(^{ return count; })};
}

static int depth_sum(int depth, Getter outer) {
  __block int own = depth;
  Getter sum = Block_copy(^{ return own + outer(); });
  int result = depth ? depth_sum(depth - 1, sum) : sum();
  Block_release(sum);
  return result;
}

int main(void) {
  SHARES(v, char v = 1)
  SHARES(v, volatile short v = 1)
  SHARES(v, _Atomic int v = 1)
  SHARES(v, double v = 1)
  SHARES(v, long double v = 1)
  SHARES(v, __int128 v = 1)
  SHARES(v, _Complex float v = 1)
  SHARES(v.text[1][0], struct { char text[2][4]; } v = {"", "\1"})
  SHARES(v[1], int v __attribute__((vector_size(16))) = {0, 1})
  SHARES(v.items[9], struct Record v = {.items[9] = 1})
  SHARES(v.bits, struct Record v = {.bits = 1})
  SHARES(v.d, union { int i; double d; } v = {.d = 1})
  SHARES(*v, int *v = &(int){1})

  struct Counter a = make_counter(10), b = make_counter(20);
  EXPECT(a.next() == 11 && b.next() == 21 && a.next() == 12);
  Block_release(a.next);
  Block_release(b.peek);
  EXPECT(a.peek() == 12 && b.next() == 22);
  Block_release(a.peek);
  Block_release(b.next);
  EXPECT(depth_sum(4, ^{ return 100; }) == 110);

  // A __block block pointer is not retained, so a block can call itself without a cycle.
  __block int (^fibonacci)(int);
  fibonacci = Block_copy(^(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); });
  EXPECT(fibonacci(10) == 55);
  Block_release(fibonacci);

  int __block uncaptured = 1, also = 2, array[] = {0};
  __block const int fixed = 3;
  EXPECT(uncaptured + also + array[0] + ^{ return fixed; }() == 6);
  EXPECT(^{ __block int inner = 1; Block_release(Block_copy(^{ inner++; })); ^{ inner++; }(); return inner; }() == 2);
}
