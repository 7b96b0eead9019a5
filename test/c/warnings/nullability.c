// _Nonnull and _Nullable.
// RUN: %verify %s -Wnullable-to-nonnull-conversion
// RUN: %minicc -fsyntax-only -DHEADER -pedantic %s 2>&1 | FileCheck --implicit-check-not=annotated.h:5 %s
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
#pragma clang assume_nonnull begin
void assumed_here(int *, int *_Nullable);
#pragma clang assume_nonnull end
void plain(int *);

int *_Nonnull mistakes(int *_Nullable maybe) {
  sure(0); // warning: [-Wnonnull]
  named(0); // warning: [-Wnonnull]
  assumed_here(0, 0); // warning: [-Wnonnull]
  plain(0);
  sure(maybe); // warning: [-Wnullable-to-nonnull-conversion]
  return 0; // warning: [-Wnonnull]
}

int *_Nullable meant(int *_Nullable maybe, int *any) {
  sure(any);
  sure((int *_Nonnull)maybe);
  return 0;
}
