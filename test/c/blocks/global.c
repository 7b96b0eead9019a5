// A block that captures nothing is a constant, which no copy moves.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

typedef int (^Getter)(void);
static int counter = 10;
enum { seven = 7 };

Getter exported = ^{ return ++counter; };
static const struct { Getter get; void *erased; } record = {^{ return (int)seven; }, ^{}};
static Getter table[] = {^{ return 1; }, [2 ... 3] = (Getter)^{ return 2; }, 1 ? ^{ return 3; } : 0};
static int (^factorial)(int) = ^(int n) { return n ? n * factorial(n - 1) : 1; };
static Getter outer = ^{
  __block int local = 4;
  ^{ local++; }();
  return local;
};
static _Thread_local int own = 6;

static Getter counting(void) {
  static int calls;
  int never_evaluated;
  static Getter kept = ^{ return ++calls; };
  EXPECT(^{ return (int)sizeof never_evaluated; }() == 4);
  return kept;
}

static Getter with_own_static(void) {
  return ^{ static int calls; extern Getter exported; return ++calls + own + !exported; };
}

int main(void) {
  EXPECT(exported() == 11 && counter == 11 && record.get() == 7 && record.erased);
  EXPECT(table[0]() == 1 && !table[1] && table[3]() == 2 && table[4]() == 3 && factorial(5) == 120 && outer() == 5);
  EXPECT(counting()() == 1 && counting()() == 2 && with_own_static() == with_own_static());
  EXPECT(with_own_static()() == 7 && (own = 0, with_own_static()() == 2));
  EXPECT(Block_copy(exported) == exported && Block_copy(with_own_static()) == with_own_static());
  Block_release(exported);
  Block_release(exported);
  EXPECT(exported() == 12);
}
