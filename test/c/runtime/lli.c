// LLVM's interpreter loads the runtime as an object, as an archive and as IR.
// REQUIRES: native
// RUN: %minicc -S -emit-llvm %s -o %t.ll
// RUN: %minicc -S -emit-llvm %runtime/runtime.c -o %t.runtime.ll
// RUN: sh -c 'object=$(%minicc -print-blocks-runtime); cp "$object" %t.o; cp "${object%%.o}.a" %t.a'
// RUN: lli-19 -extra-object=%t.o %t.ll | FileCheck %s
// RUN: lli-22 -extra-object=%t.o %t.ll | FileCheck %s
// RUN: lli-19 -extra-archive=%t.a %t.ll | FileCheck %s
// RUN: lli-22 -extra-archive=%t.a %t.ll | FileCheck %s
// RUN: lli-19 -extra-module=%t.runtime.ll %t.ll | FileCheck %s
// RUN: lli-22 -extra-module=%t.runtime.ll %t.ll | FileCheck %s
#include <Block_private.h>
#include <stdio.h>

int main(void) {
  __block int total = 0;
  int (^add)(int) = Block_copy(^(int step) { return total += step; });
  add(2);
  printf("total %d\n", add(3));    // CHECK: total 5
  fputs(_Block_dump(add), stdout); // CHECK: heap block {{.*}} references 1,
  Block_release(add);
}
