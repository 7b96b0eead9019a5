// What ends a variable's life is counted at the closing brace, and its declaration only once.
// REQUIRES: native
// RUN: rm -rf %t && mkdir -p %t && cd %t
// RUN: %minicc -fdefer-ts --coverage -c %s && %minicc --coverage coverage-cleanups.o && ./a.out
// RUN: llvm-cov-22 gcov -t coverage-cleanups.gcda | FileCheck %s --match-full-lines
#include <stddefer.h>

int sum;
static void done(int *p) { sum += *p; }

int main(void) {
  __block int shared = 0; // CHECK: 1: [[@LINE]]:{{.*}}
  for (int i = 0; i < 5; i++) {
    __attribute__((cleanup(done))) int k = i; // CHECK: 5: [[@LINE]]:{{.*}}
    int row[i + 1]; // CHECK: 5: [[@LINE]]:{{.*}}
    if (k < 2)
      continue; // CHECK: 2: [[@LINE]]:{{.*}}
    row[0] = shared++; // CHECK: 3: [[@LINE]]:{{.*}}
  } // CHECK: 5: [[@LINE]]:{{.*}}
  for (int i = 0; i < 3; i++) {
    defer
      sum++; // CHECK: 3: [[@LINE]]:{{.*}}
    if (i == 1)
      continue;
    sum--; // CHECK: 2: [[@LINE]]:{{.*}}
  }
  return sum != 11;
}
