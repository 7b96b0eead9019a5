// RUN: %minicc %s -o %t && %t
// A conditional expression promises only what both of its functions do.
#include "../Inputs/check.h"
#include <Block.h>

__attribute__((noreturn)) static void stop(void) { _exit(1); }
static void proceed(void) { note('p'); }

static int (^kept)(void);
static void borrow(__attribute__((noescape)) int (^block)(void)) { block(); }
static void keep(int (^block)(void)) { kept = Block_copy(block); }

static void hand_over(int borrows, int value) { (borrows ? borrow : keep)(^{ return value; }); }

int main(void) {
  (OPAQUE(0) ? stop : proceed)();
  (OPAQUE(1) ? proceed : stop)();
  EXPECT_TRACE("pp");

  hand_over(0, 7);
  hand_over(1, 8);
  EXPECT(kept() == 7);
  Block_release(kept);
}
