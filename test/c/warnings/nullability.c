// _Nonnull and _Nullable.
// RUN: %verify %s -Wnullable-to-nonnull-conversion
// RUN: %minicc -fsyntax-only -DHEADER -pedantic %s 2>&1 | FileCheck %s
// CHECK-DAG: annotated.h:1:{{.*}}[-Wnullability-completeness]
// CHECK-DAG: annotated.h:3:{{.*}}[-Wnullability-completeness]
// CHECK-DAG: annotated.h:2:{{.*}}[-Wnullability-extension]
#ifdef HEADER
#include "Inputs/annotated.h"
#endif
typedef int *Pointer;
void sure(int *_Nonnull);
void named(Pointer _Nonnull);
void unsure(int *_Nullable);
void unsure(int *_Nonnull); // warning: [-Wnullability]

int *_Nonnull mistakes(int *_Nullable maybe) {
  sure(0); // warning: [-Wnonnull]
  named(0); // warning: [-Wnonnull]
  sure(maybe); // warning: [-Wnullable-to-nonnull-conversion]
  return 0; // warning: [-Wnonnull]
}

int *_Nullable meant(int *_Nullable maybe, int *plain) {
  sure(plain);
  sure((int *_Nonnull)maybe);
  return 0;
}
