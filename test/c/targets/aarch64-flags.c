// DEFINE: %{compile} = %minicc --target=aarch64-linux-gnu -O2 -S %s -o -
// RUN: %{compile} -mbranch-protection=standard | FileCheck %s --check-prefixes=CHECK,PROTECTED
// RUN: env MINICC_CLANG=%oldest_clang %{compile} -O0 -fomit-frame-pointer -mbranch-protection=standard | FileCheck %s --check-prefixes=CHECK,PROTECTED
// RUN: %{compile} -mbranch-protection=bti -mbranch-protection=none | FileCheck %s --implicit-check-not=hint
// RUN: %{compile} -march=armv8.1-a | FileCheck %s --check-prefix=LSE

// CHECK: leaf:
// PROTECTED: {{hint #34|bti c}}
int leaf(void) { return 1; }

// CHECK: count:
// PROTECTED: {{hint #25|paciasp}}
// CHECK: __aarch64_ldadd4_acq_rel
// LSE: ldaddal
int count(_Atomic int *n) { return ++*n; }
