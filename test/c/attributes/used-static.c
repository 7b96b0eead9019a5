// A static local that is marked used is emitted if and only if its function is.
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck --implicit-check-not=dropped %s
// RUN: %minicc -O2 %s -o %t && %t
extern int dropped;
static inline void unused(void) { static void *one __attribute__((used)) = &dropped; }
static void also_unused(void) { ^{ static void *two __attribute__((used, retain)) = &dropped; }(); }
static inline void called(void) { if (0) { static int kept __attribute__((used)); } }
// CHECK: @called.kept = internal global
int main(void) { called(); }
