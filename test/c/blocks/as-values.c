// Blocks in arrays, records, conditions, casts and comparisons.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

typedef int (^Getter)(void);
struct Command { const char *name; Getter run; };
union Erased { Getter block; void *pointer; };

static Getter choose(int which, Getter a, Getter b) { return which ? a : b; }

int main(void) {
  int one = 1, two = 2;
  Getter a = ^{ return one; }, b = ^{ return two; }, none = 0, null = (void *)0;
  Getter table[] = {a, b, ^{ return one + two; }, [4] = ^{ return 5; }};
  struct Command commands[] = {{"first", a}, {.run = ^{ return two * 10; }}}, copy = commands[1];
  EXPECT(table[0]() + table[OPAQUE(2)]() + (*(table + 4))() == 9 && !table[3] && copy.run() == 20 && commands->run() == 1);

  EXPECT((one ? a : b)() == 1 && (!one ? a : ^{ return 7; })() == 7 && (one ? b : 0)() == 2 && (none ?: b)() == 2);
  EXPECT((one ? ^{ return one + 10; } : ^{ return two + 10; })() == 11 && choose(0, a, b) == b);
  EXPECT_TYPE(one ? a : (void *)0, Getter);
  EXPECT((none = a)() == 1 && ((void)0, b)() == 2 && ({ b; })() == 2 && _Generic(a, Getter: b, default: 0)() == 2);
  EXPECT(a == none && a != b && a != 0 && 0 == null && null == (void *)0 && a && !null && (null || b) && (_Bool)a);

  void *erased = a;
  Getter restored = erased;
  EXPECT(restored() == 1 && ((Getter)(void *)b)() == 2 && ((Getter)(long)b)() == 2 && erased == (void *)a);
  EXPECT(((Getter)(void (^)(int))b)() == 2 && (union Erased){a}.pointer == erased);

  // A literal lives to the end of the block that encloses it, not of its statement.
  Getter first, second;
  first = ^{ return one + 100; };
  one = 50;
  second = ^{ return one + 100; };
  EXPECT(first() == 101 && second() == 150);

  // The callee is evaluated once.
  EXPECT(table[note(1)]() == 2 && trace_length == 1);
}
