// Every way out of its scope releases a __block variable, once. A missed
// release is a leak under valgrind, and a second one a bad read.
// RUN: %minicc -w %s -o %t && %valgrind %t
// RUN: %minicc -w -O2 %s -o %t && %valgrind %t
#include "../Inputs/check.h"
#include <Block.h>

#define ON_HEAP(name, value) __block int name = value; Block_release(Block_copy(^{ name++; }))

struct Large { long items[8]; };
static volatile int yes = 1;

static int by_return(int how) {
  ON_HEAP(outer, 1);
  if (how == 0) return outer;
  for (;;) {
    ON_HEAP(inner, 2);
    if (how == 1) return outer + inner;
    break;
  }
  return 1 + ({ ON_HEAP(last, 4); if (how == 2) return last; last; });
}

static struct Large by_returning_itself(void) {
  __block struct Large large = {{1}};
  Block_release(Block_copy(^{ large.items[0]++; }));
  large.items[7] = 7;
  return large;
}

static void by_loops(void) {
  int rounds = 0;
  for (int i = 0; i < 4; i++) {
    ON_HEAP(v, i);
    if (v == 0) continue;
    switch (v) {
    case 1: { ON_HEAP(w, 0); continue; }
    case 2: { ON_HEAP(w, 0); break; }
    default: { ON_HEAP(w, 0); }
    }
    rounds++;
  }
  for (__block int i = 0; i < 5; i++) {
    Block_release(Block_copy(^{ i++; }));
    if (i < 2) continue;
    break;
  }
  do { ON_HEAP(v, 0); continue; } while (!yes);
  while (({ ON_HEAP(v, rounds); v < 4; })) rounds++;
  EXPECT(rounds == 4);
}

static void by_goto(void) {
  int rounds = 0;
  ON_HEAP(outer, 0);
again:;
  ON_HEAP(fresh, 0);
  EXPECT(fresh++ == 0);
within:
  if (++outer % 2) goto within;
  if (++rounds < 3) goto again;
  {
    ON_HEAP(a, 0);
    { ON_HEAP(b, 0); if (yes) goto middle; }
  middle:
    (void)({ ON_HEAP(c, a); if (yes) goto out; c; });
  }
out:
  if (yes) goto end;
  { ON_HEAP(never, 0); }
end:
  EXPECT(outer == 6 && fresh == 1);
}

int main(void) {
  EXPECT(by_return(0) == 1 && by_return(1) == 3 && by_return(2) == 4 && by_return(3) == 5);
  EXPECT(by_returning_itself().items[7] == 7);
  by_loops();
  by_goto();
  EXPECT(^{ ON_HEAP(v, 8); if (yes) return v; return 0; }() == 8);
  EXPECT(({ __block struct Large l = {{3}}; Block_release(Block_copy(^{ (void)l; })); l; }).items[0] == 3);
}
