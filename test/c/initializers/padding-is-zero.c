// What an initializer does not name is zero, padding and a union's tail included.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "Inputs/storage.h"

struct Gaps { char a; short b; char c; };
union Tail { char first; int wide; char widest[7]; };
struct Bits { unsigned char a : 3, : 2, b : 1; unsigned short : 0, c : 4; };
struct Nested { char a; struct Gaps inner; union Tail tail; };

static int nonzero_bytes(const void *object, int size) {
  int count = 0;
  for (int i = 0; i < size; i++) count += ((const volatile char *)object)[i] != 0;
  return count;
}
#define NONZERO(count) (nonzero_bytes(&x, sizeof x) == count)

int main(void) {
  BOTH(BYTES(1, 0, 2, 0, 3, 0), struct Gaps x = {1, 2, 3})
  BOTH(BYTES(1, 0, 0, 0, 0, 0, 0, 0), union Tail x = {1})
  BOTH(BYTES(1, 1, 0, 0, 0, 0, 0, 0), union Tail x = {.wide = 257})
  BOTH(BYTES(0x27, 0, 0x0f, 0), struct Bits x = {7, 1, 15})
  BOTH(NONZERO(0), union Tail x = {0})
  BOTH(NONZERO(0), struct Nested x = {})
  BOTH(NONZERO(2), struct Nested x[40] = {[3].inner.c = 1, [39].tail = {1}})
  BOTH(NONZERO(1), struct { _Alignas(64) char c; } x = {1})
  BOTH(NONZERO(3), struct { char c; long double d; } x = {0, 1.5})

  AUTOMATIC(BYTES(1, 0, 2, 0, 3, 0), struct Gaps x = {OPAQUE(1), OPAQUE(2), OPAQUE(3)})
  AUTOMATIC(BYTES(1, 0, 0, 0, 0, 0, 0, 0), union Tail x = {OPAQUE(1)})
  AUTOMATIC(BYTES(0x27, 0, 0x0f, 0), struct Bits x = {OPAQUE(-1), OPAQUE(-1), OPAQUE(-1)})
  AUTOMATIC(NONZERO(5), struct Nested x = {OPAQUE(1), {2, OPAQUE(3), 4}, {OPAQUE(5)}})
  AUTOMATIC(NONZERO(3), __block struct Gaps x = {OPAQUE(1), 2, 3})
  AUTOMATIC(nonzero_bytes(x, sizeof *x) == 3, struct Gaps *x = &(struct Gaps){OPAQUE(1), 2, 3})

  // Each pass through a declaration starts from zero again.
  for (int i = 0; i < 3; i++) {
    struct Nested x[8] = {[7].a = i + 1};
    EXPECT(NONZERO(1));
    __builtin_memset(x, 0xff, sizeof x);
  }
}
