// What a program cannot go on after.
// REQUIRES: native
// RUN: %minicc -fsanitize=undefined -fno-sanitize-recover=all -w %s -o %t
// RUN: %t none
// RUN: not %t load 2>&1 | FileCheck %s --check-prefix=LOAD
// RUN: not %t store 2>&1 | FileCheck %s --check-prefix=STORE
// RUN: not %t block 2>&1 | FileCheck %s --check-prefix=BLOCK
// RUN: not %t divide 2>&1 | FileCheck %s --check-prefix=DIVIDE
// RUN: not %t quotient 2>&1 | FileCheck %s --check-prefix=QUOTIENT
// RUN: not %t unreachable 2>&1 | FileCheck %s --check-prefix=UNREACHABLE
// RUN: not %t assume 2>&1 | FileCheck %s --check-prefix=ASSUME
// RUN: not %t rows 2>&1 | FileCheck %s --check-prefix=ROWS
// RUN: not %t counted 2>&1 | FileCheck %s --check-prefix=COUNTED
// RUN: not %t enum 2>&1 | FileCheck %s --check-prefix=ENUM
// RUN: %minicc -O2 -fsanitize=undefined -fno-sanitize-recover=all -w %s -o %t
// RUN: %t none
// RUN: not %t returns 2>&1 | FileCheck %s --check-prefix=RETURNS
// RUN: not %t size 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: %minicc -O2 -fsanitize=local-bounds -w %s -o %t
// RUN: %t none && not --crash %t past
#include <limits.h>
#include <stdlib.h>
#include <string.h>

int *volatile null;
volatile int zero, minus = -1, sink;
void (^volatile no_block)(void);
struct counted { int length; int items[] __attribute__((counted_by(length))); };
enum truth : _Bool { no, yes };

_Noreturn void returns(void) { sink = 1; }

int main(int argc, char **argv) {
#define WHEN(name) if (strcmp(argv[1], name) == 0)
  int rows[2][argc], least = INT_MIN;
  _Alignas(long) char small[4] = {0};
  struct counted *counted = calloc(1, 64);
  counted->length = 2;
  rows[1][1] = counted->items[1];

  // LOAD: :[[@LINE+1]]:23: runtime error: load of null pointer of type 'int'
  WHEN("load") sink = *null;
  // STORE: :[[@LINE+1]]:17: runtime error: store to null pointer of type 'int'
  WHEN("store") *null = 1;
  // BLOCK: :[[@LINE+1]]:17: runtime error: load of null pointer of type 'void (^)(void)'
  WHEN("block") no_block();
  // DIVIDE: :[[@LINE+1]]:30: runtime error: division by zero
  WHEN("divide") sink = argc % zero;
  // QUOTIENT: :[[@LINE+1]]:33: runtime error: division of -2147483648 by -1 cannot be represented in type 'int'
  WHEN("quotient") sink = least / minus;
  // UNREACHABLE: :[[@LINE+1]]:23: runtime error: execution reached an unreachable program point
  WHEN("unreachable") __builtin_unreachable();
  // RETURNS: :[[@LINE+1]]:19: runtime error: execution reached an unreachable program point
  WHEN("returns") returns();
  // ASSUME: :[[@LINE+1]]:35: runtime error: assumption is violated during execution
  WHEN("assume") __builtin_assume(argc == 0);
  // ROWS: :[[@LINE+1]]:23: runtime error: index 2 out of bounds for type 'int[2][*]'
  WHEN("rows") sink = rows[argc][0];
  // COUNTED: :[[@LINE+1]]:{{.*}}: runtime error: index 2 out of bounds for type 'int[]
  WHEN("counted") sink = counted->items[argc];
  // ENUM: :[[@LINE+1]]:23: runtime error: load of value 7, which is not a valid value for type 'enum truth'
  WHEN("enum") sink = *(enum truth *)"\7";
  // SIZE: :[[@LINE+1]]:23: runtime error: load of address {{.*}} with insufficient space for an object of type 'long'
  WHEN("size") sink = *(long *)(void *)small;
  WHEN("past") sink = ((char *)counted)[32 * argc];
  free(counted);
}
