// A __block variable's cleanup function gets its current address, and runs
// before its heap cell is released. clang 22 releases first.
// RUN: %minicc -fdefer-ts %s -o %t && %valgrind %t
// RUN: %minicc -fdefer-ts -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <Block.h>

struct Named { long padding[6]; char name; };
static void report(char *v) { note(*v); }
static void report_named(struct Named *v) { note(v->name); }
static void release(void (^*block)(void)) { Block_release(*block); }

// The frame ends up with the only reference to the cell, which holds the next letter.
#define TRACKED(v, letter) \
  __block char v __attribute__((cleanup(report))) = letter - 1; \
  { void (^next)(void) = Block_copy(^{ v++; }); next(); Block_release(next); }

static int by_return(void) {
  TRACKED(a, 'a')
  TRACKED(b, 'b')
  return a;
}

int main(void) {
  EXPECT(by_return() == 'a');
  EXPECT_TRACE("ba");
  for (int i = 0;; i++) {
    TRACKED(v, 'a' + i)
    if (i == 0) continue;
    if (i == 2) break;
  }
  EXPECT_TRACE("abc");
  {
    TRACKED(v, 'g')
    _Defer note(v++);
    goto out;
  }
out:
  EXPECT_TRACE("gh");
  {
    __block struct Named named __attribute__((cleanup(report_named))) = {.name = 'x'};
    __block char unmoved __attribute__((cleanup(report))) = 'u';
    void (^rename)(void) __attribute__((cleanup(release))) = Block_copy(^{ named.name = 'n'; });
    rename();
  }
  EXPECT_TRACE("un");
}
