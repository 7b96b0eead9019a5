// Blocks and __block variables outlive their frame and are freed with their last
// reference, whichever compiler made them and whichever runtime copies them.
// RUN: %minicc %s -o %t && %valgrind %t | FileCheck %s
// RUN: %if native %{ %minicc %s -lBlocksRuntime -o %t && %valgrind %t | FileCheck %s %}
// RUN: %if native %{ llvm-readelf -d %t | grep libBlocksRuntime %}
// RUN: %minicc -O2 -fPIC -c %runtime/runtime.c -o %t.o
// RUN: %clang -fblocks -I%runtime %s %t.o -o %t && %valgrind %t | FileCheck %s
// RUN: %if native %{ %clang19 -fblocks -fsanitize=address,undefined -fno-sanitize-recover -I%runtime %s %runtime/runtime.c -o %t && %t | FileCheck %s %}
#include <Block.h>
#include <stdio.h>

typedef int (^Getter)(void);

static void make_counter(Getter *bump, Getter *read) {
  __block int count = 10;
  *bump = Block_copy(^{ return ++count; });
  count += 10;
  *read = Block_copy(^{ return count; });
}

static Getter make_nested(int value) {
  Getter none = 0, inner = ^{ return value; }, middle = ^{ return inner() + 1; };
  return Block_copy(^{ return none ? -1 : 2 * middle(); });
}

int main(void) {
  Getter bump, read;
  make_counter(&bump, &read);
  bump();
  Block_release(bump);
  printf("shared %d\n", read()); // CHECK: shared 21
  Block_release(read);

  Getter nested = make_nested(3), again = Block_copy(nested);
  printf("same %d\n", again == nested); // CHECK: same 1
  Block_release(nested);
  printf("nested %d\n", again()); // CHECK: nested 8
  Block_release(again);

  Getter global = ^{ return 5; }, null = 0;
  printf("unchanged %d %d\n", Block_copy(global) == global, Block_copy(null) == 0); // CHECK: unchanged 1 1
  Block_release(global);
  Block_release(null);

  // A __block variable does not own its block, so this is no cycle.
  __block int (^factorial)(int) = 0;
  factorial = Block_copy(^(int n) { return n ? n * factorial(n - 1) : 1; });
  printf("recursive %d\n", factorial(5)); // CHECK: recursive 120
  Block_release(factorial);
}
