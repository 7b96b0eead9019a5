// The arguments of a region's attribute are expressions like any other, and are inspected for warnings.
// REQUIRES: x86_64
// RUN: %minicc -Wall -Wextra -Werror -S -emit-llvm %s -o - | FileCheck %s
#pragma clang attribute push(__attribute__((target("avx2," "bmi"))), apply_to = function)
// CHECK: define {{.*}} @twice(
// CHECK: "target-features"="{{.*}}+avx2,{{.*}}+bmi
int twice(int x) { return 2 * x; }
#pragma clang attribute pop
