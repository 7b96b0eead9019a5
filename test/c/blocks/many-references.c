// No count sticks at 65,535: not a block's, a captured block's or a __block
// variable's. Each is freed with its last reference, and not before.
// RUN: %minicc %s -o %t && %valgrind %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

enum { many = 66000 };
typedef int (^Getter)(void);
static Getter copies[many];

static void release_all_but_one(int wanted) {
  for (int i = 1; i < many; i++) {
    Block_release(copies[i]);
    copies[i] = 0;
  }
  EXPECT(copies[0]() == wanted);
  Block_release(copies[0]);
  copies[0] = 0;
}

static void share_one_variable(void) {
  __block int shared = 2;
  for (int i = 0; i < many; i++) copies[i] = Block_copy(^{ return shared; });
}

static void share_one_block(int value, int wrapped) {
  Getter inner = Block_copy(^{ return value; });
  for (int i = 0; i < many; i++) copies[i] = wrapped ? Block_copy(^{ return inner(); }) : Block_copy(inner);
  Block_release(inner);
}

int main(void) {
  share_one_block(1, 0);
  release_all_but_one(1);
  share_one_variable();
  release_all_but_one(2);
  share_one_block(3, 1);
  release_all_but_one(3);
}
