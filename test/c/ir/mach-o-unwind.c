// RUN: %minicc --target=arm64-apple-macos13 -O1 -c %s -o %t.o
// RUN: llvm-objdump -h %t.o | FileCheck %s --implicit-check-not=__eh_frame
// RUN: %minicc --target=arm64-apple-macos13 -fasynchronous-unwind-tables %s -o %t.ll
// RUN: FileCheck %s --check-prefix=ASYNC < %t.ll
// RUN: %minicc --target=x86_64-apple-macos13 %s -o %t.ll && FileCheck %s --check-prefix=ASYNC < %t.ll
// RUN: env MINICC_CLANG=%oldest_clang %minicc --target=arm64-apple-macos13 -c %s -o %t.o

// On arm64 the compact table is enough.
// CHECK: __compact_unwind
// ASYNC: uwtable{{ }}
int next(int);
int twice(int x) { return next(next(x)) + x; }
