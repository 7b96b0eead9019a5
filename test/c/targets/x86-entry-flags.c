// REQUIRES: x86_64
// RUN: %minicc -O2 -fPIC -fsemantic-interposition -fpatchable-function-entry=3,1 -S %s -o - | FileCheck %s
// RUN: %minicc -O2 -march=x86-64-v4 -mprefer-vector-width=512 -S %s -o - | FileCheck %s --check-prefix=WIDE
// RUN: not %minicc -fpatchable-function-entry=1,2 -c %s 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: a second that is no greater

// CHECK: nop
// CHECK-NEXT: one:
// CHECK: __patchable_function_entries
int one(void) { return 1; }

// CHECK-NOT: nop
// CHECK: two:
// CHECK-NOT: nop
// CHECK: callq one@PLT
__attribute__((patchable_function_entry(0))) int two(void) { return one() + 1; }

// WIDE: zmm
void add(int *restrict a, int *restrict b) {
  for (int i = 0; i < 64; i++)
    a[i] += b[i];
}
