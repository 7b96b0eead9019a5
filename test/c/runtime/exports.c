// The runtime exports every name that Debian's does, and those of libdispatch's.
// REQUIRES: native
// RUN: %minicc -O2 -fPIC -c %runtime/runtime.c -o %t.o && %gcc -shared %t.o -o %t.so
// RUN: llvm-nm -D --defined-only -j %t.so > %t.ours
// RUN: sh -c 'llvm-nm -D --defined-only -j "$(%gcc -print-file-name=libBlocksRuntime.so)"' | grep Block > %t.debian
// RUN: grep -x _Block_copy %t.debian
// RUN: not grep -v -x -F -f %t.ours %t.debian
// RUN: FileCheck %s --match-full-lines < %t.ours
// RUN: not grep -v Block %t.ours

// CHECK-DAG: _Block_copy_collectable
// CHECK-DAG: _Block_extended_layout
// CHECK-DAG: _Block_has_signature
// CHECK-DAG: _Block_isDeallocating
// CHECK-DAG: _Block_layout
// CHECK-DAG: _Block_signature
// CHECK-DAG: _Block_tryRetain
// CHECK-DAG: _Block_use_RR2
// CHECK-DAG: _Block_use_stret
