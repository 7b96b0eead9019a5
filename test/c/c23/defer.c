// RUN: %minicc -std=c23 -fdefer-ts -w %s -o %t && %t
// RUN: %minicc -fdefer-ts -w -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <stddefer.h>

struct Large { long items[5]; };
static void report(int *event) { note(*event); }

// The result is worked out before anything deferred runs.
static int scalar_result(int early) {
  int n = 1;
  defer note('0' + ++n);
  if (early) return n;
  defer n *= 3;
  return n;
}
// clang 22 returns the changed value.
static struct Large large_result(void) {
  struct Large large = {{1}};
  defer large.items[0] = 2;
  return large;
}

int main(void) {
  EXPECT(scalar_result(1) == 1 && scalar_result(0) == 1 && large_result().items[0] == 1);
  EXPECT_TRACE("24");
  {
    defer note('e');
    int event __attribute__((cleanup(report))) = 'd';
    defer { defer note('c'); note('b'); }
    if (OPAQUE(1)) defer note('a');
    if (OPAQUE(0)) { defer note('x'); }
  }
  EXPECT_TRACE("abcde");
  for (int i = 0;; i++) {
    defer note('0' + i);
    if (i == 0) continue;
    defer note('+');
    if (i == 2) break;
  }
  EXPECT_TRACE("0+1+2");

  // One deferred statement serves several exits, with labels, loops and a static of its own.
  for (int i = 0; i < 3; i++) {
    char variable[i + 1];
    defer {
      static int runs;
      int n = 0;
    again:
      if (++n < 2) goto again;
      for (;;) break;
      switch (n) { case 2: note('a' + runs++), note('0' + sizeof variable); }
    }
    if (i == 0) continue;
    if (i == 2) goto out;
  }
out:
  EXPECT_TRACE("a1b2c3");

  EXPECT(({ int n = 5; defer n = note('s'); n; }) == 5);
  EXPECT(^{ defer note('b'); return trace_length; }() == 1);
  { __block int shared = 'c'; defer ^{ note(shared); }(); shared++; }
  EXPECT_TRACE("sbd");
}
