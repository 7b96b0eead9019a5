// RUN: %minicc %s -o %t && %t
// A compound literal is one object for its whole block, so after a goto its initializer can read it.
#include "../Inputs/check.h"

struct counter { int value, unused[2]; };

int main(void) {
  struct counter first = {1}, *p = &first;
  int rounds = 0;
again:
  p = &(struct counter){p->value + 1};
  if (++rounds < 3) goto again;
  EXPECT(p->value == 4);
}
