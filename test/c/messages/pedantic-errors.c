// RUN: %minicc -fsyntax-only %s
// RUN: not %minicc -fsyntax-only -pedantic-errors %s 2>&1 | FileCheck %s
// RUN: %minicc -fsyntax-only -Wno-excess-initializers -pedantic-errors -Wno-zero-length-array %s

// CHECK: [[@LINE+1]]:{{.*}} error: {{.*}}excess-initializers]
int one[1] = {1, 2};
// CHECK: [[@LINE+1]]:{{.*}} error: {{.*}}zero-length-array]
int none[0];
