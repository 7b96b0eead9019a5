// AddressSanitizer sees the call of a block whose scope has ended, whichever way it was left.
// REQUIRES: native
// RUN: %minicc -w -fsanitize=address %s -o %t && %t
// RUN: not %t 1 2>&1 | FileCheck %s --check-prefix=SCOPE
// RUN: not %t 1 2 2>&1 | FileCheck %s --check-prefix=SCOPE
// RUN: not %t 1 2 3 2>&1 | FileCheck %s --check-prefix=RETURN
// RUN: %minicc -w -O2 -fsanitize=address %s -o %t && %t
// RUN: not %t 1 2>&1 | FileCheck %s --check-prefix=SCOPE
// SCOPE: stack-use-after-scope
// RETURN: stack-use-after-return
#include <Block.h>

int (^volatile kept)(void);

__attribute__((noinline)) static void keep(int x) { kept = ^{ return x; }; }

int main(int argc, char **argv) {
  int sum = 0, (^copy)(void) = 0;
  for (int i = 0; i < 3; i++) {
    kept = i == 1 ? ^{ return -i; } : ^{ return i; };
    sum += kept() + ({ int (^inner)(void) = ^{ return 2 * i; }; inner(); });
    if (i == 2) {
      copy = Block_copy(kept);
      break;
    }
  }
  if (argc == 2)
    return kept();
  {
    kept = ^{ return argc; };
  }
  if (argc == 3)
    return kept();
  keep(argc);
  if (argc == 4)
    return kept();
  sum += copy();
  Block_release(copy);
  return sum != 9;
}
