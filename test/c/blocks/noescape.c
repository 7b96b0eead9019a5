// A literal passed to a noescape parameter stays where it is, even if copied.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

typedef void (^Action)(void);
#define NOESCAPE __attribute__((noescape))

static void twice(NOESCAPE Action action) { action(), action(); }
#pragma clang diagnostic ignored "-Wblock-escape"
static void copy_in_vain(Action NOESCAPE action) {
  Action copy = Block_copy(action);
  EXPECT(copy == action);
  copy();
  Block_release(copy);
}

static Action kept;
static void one_of_each(NOESCAPE Action now, Action later) { kept = Block_copy(later), now(); }

int main(void) {
  __block int count = 0;
  int step = 10;
  Action add = ^{ count += step; };
  twice(^{ count++; });
  copy_in_vain(^{ add(); });
  void (*indirect)(NOESCAPE Action) = twice;
  indirect(^{ count++; });
  ^(NOESCAPE Action action) { action(); }(^{ count++; });
  EXPECT(count == 15);

  // The variable may still escape by another block, or one nested in this one.
  {
    __block int shared = 0;
    one_of_each(^{ shared++; }, ^{ EXPECT(shared == 1); });
  }
  kept();
  Block_release(kept);
  {
    __block int shared = 0;
    copy_in_vain(^{ kept = Block_copy(^{ EXPECT(shared == 2); }); shared++; });
    shared++;
  }
  kept();
  Block_release(kept);
}
