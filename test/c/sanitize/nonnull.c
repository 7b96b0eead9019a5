// Each report is clang's, and there are no others.
// REQUIRES: native
// DEFINE: %{flags} = -fsanitize=undefined,nullability -w
// DEFINE: %{check} = %t 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: %minicc %{flags} %s -o %t && %{check}
// RUN: %minicc %{flags} -O2 %s -o %t && %{check}
// RUN: %clang %{flags} %s -o %t && %{check}
#include <stdlib.h>
#include <string.h>

__attribute__((nonnull(2))) void second(int *a, int *b) {}
// CHECK-DAG: :[[@LINE-1]]:16: note: nonnull attribute specified here
__attribute__((nonnull)) void every(int n, void *a, ...) {}
void parameter(int *a, int *b __attribute__((nonnull))) {}
__attribute__((returns_nonnull)) int *result(int *p) { return p; }
  // CHECK-DAG: :[[@LINE-1]]:56: runtime error: null pointer returned from function declared to never return null

void takes(int *_Nullable a, int *_Nonnull b) {}
// CHECK-DAG: :[[@LINE-1]]:35: note: _Nonnull type annotation specified here
int *_Nonnull gives(int *p) {
  return p;
  // CHECK-DAG: :[[@LINE-1]]:3: runtime error: null pointer returned from function declared to never return null
}
int *_Nonnull passes(int *_Nonnull p) { return p; }

int main(int argc, char **argv) {
  int *null = argc > 9 ? &argc : 0;
  second(null, &argc);
  second(&argc, null);
  // CHECK-DAG: :[[@LINE-1]]:17: runtime error: null pointer passed as argument 2, which is declared to never be null
  every(0, null + 0);
  // CHECK-DAG: :[[@LINE-1]]:12: runtime error: null pointer passed as argument 2, which is declared to never be null
  every(0, &argc, null);
  // CHECK-DAG: :[[@LINE-1]]:19: runtime error: null pointer passed as argument 3, which is declared to never be null
  parameter(null, 0);
  // CHECK-DAG: :[[@LINE-1]]:19: runtime error: null pointer passed as argument 2, which is declared to never be null
  result(null);
  memcpy(null, argv, 0);
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: null pointer passed as argument 1, which is declared to never be null
  qsort(null, 0, 1, (int (*)(const void *, const void *))strcmp);
  // CHECK-DAG: :[[@LINE-1]]:9: runtime error: null pointer passed as argument 1, which is declared to never be null
  takes(null, null);
  // CHECK-DAG: :[[@LINE-1]]:15: runtime error: null pointer passed as argument 2, which is declared to never be null
  gives(null);
  passes(null);
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: null pointer passed as argument 1, which is declared to never be null
  int *_Nonnull kept = &argc;
  kept = null;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: _Nonnull binding to null pointer of type 'int * _Nonnull'
  int *_Nonnull fresh = null;
  // CHECK-DAG: :[[@LINE-1]]:25: runtime error: _Nonnull binding to null pointer of type 'int * _Nonnull'
}
