// Blocks cross between minicc's objects and clang's, on either runtime.
// RUN: %minicc -DLIBRARY -c %s -o %t.library.o && %minicc -c %s -o %t.main.o
// RUN: %clang -fblocks -DLIBRARY -c %s -o %t.clang.o && %minicc %t.main.o %t.clang.o -o %t && %t
// RUN: %if native %{ %clang %t.main.o %t.clang.o -lBlocksRuntime -o %t && %t %}
// RUN: %clang -fblocks -c %s -o %t.clang.o && %minicc %t.library.o %t.clang.o -o %t && %valgrind %t
// RUN: %if native %{ %minicc %t.library.o %t.clang.o -lBlocksRuntime -o %t && %t %}
#include "../Inputs/check.h"
#include <Block.h>

struct Large { long items[4]; };
typedef struct Large (^Step)(struct Large, double);
Step then_count(Step);

#ifdef LIBRARY
Step then_count(Step first) {
  __block int calls = 0;
  return Block_copy(^(struct Large value, double amount) {
    value = first(value, amount);
    value.items[3] = ++calls;
    return value;
  });
}
#else
int main(void) {
  __block double total = 0;
  int index = 1;
  Step inner = ^(struct Large value, double amount) { return value.items[index] = total += amount, value; };
  Step step = then_count(^(struct Large value, double amount) { return inner(value, amount * 2); });
  struct Large result = step(step((struct Large){{9}}, 1), 2);
  Block_release(step);
  EXPECT(total == 6 && result.items[0] == 9 && result.items[1] == 6 && result.items[3] == 2);
}
#endif
