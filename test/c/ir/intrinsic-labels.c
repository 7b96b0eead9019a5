// RUN: %minicc -S -emit-llvm %s -o - -DLABEL='"llvm.ctlz.i32"' -DFLAG=0 | FileCheck %s --check-prefix=RIGHT
// RUN: not %minicc -c %s -o %t.o -DLABEL='"llvm.ctlzz.i32"' -DFLAG=0 2>&1 | FileCheck %s -DWHY='is unknown'
// RUN: not %minicc -c %s -o %t.o -DLABEL='"llvm.x86.sse2.pause"' -DFLAG=0 2>&1 | FileCheck %s -DWHY='not supported'
// RUN: not %minicc -c %s -o %t.o -DLABEL='"llvm.sqrt.f64"' -DFLAG=0 2>&1 | FileCheck %s -DWHY='not have the type'
// RUN: not %minicc -c %s -o %t.o -DLABEL='"llvm.ctlz.i64"' -DFLAG=0 2>&1 | FileCheck %s -DWHY='is llvm.ctlz.i32'
// RUN: not %minicc -c %s -o %t.o -DLABEL='"llvm.ctlz.i32"' -DFLAG=x 2>&1 | FileCheck %s -DWHY='must be a constant'

int zeros(int, _Bool) __asm__(LABEL);

// RIGHT: call i32 @llvm.ctlz.i32(i32 %{{.*}}, i1 false)
// CHECK: intrinsic-labels.c:[[@LINE+1]]:{{.*}} error: cannot call 'zeros': {{.*}}[[WHY]]
int f(int x) { return zeros(x, FLAG); }
