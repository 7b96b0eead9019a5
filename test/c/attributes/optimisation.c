// Attributes and pragmas that restrain the optimiser hold.
// RUN: %minicc -O2 -S -emit-llvm %s -o - | opt -O2 -S | FileCheck %s
void *paired(void) __attribute__((malloc(paired, 1)));
void *fresh(void) __attribute__((malloc));
void report(int) __attribute__((nomerge));
int plain(int), leaf(int) __attribute__((not_tail_called));
static int small(int n) { return plain(n) + 1; }

// CHECK: declare ptr @paired
// CHECK: declare noalias ptr @fresh

// CHECK-LABEL: @unmerged
// CHECK-COUNT-2: call void @report
void unmerged(int n) { if (n) report(1); else report(2); }

// CHECK-LABEL: @by_statement
// CHECK-COUNT-2: call {{.*}}@plain
void by_statement(int n) { __attribute__((nomerge)) if (n) plain(1); else plain(2); }

// CHECK-LABEL: @kept
// CHECK: call {{.*}}@small
int kept(int n) { __attribute__((noinline)) return small(n); }

// CHECK-LABEL: @no_tail
// CHECK: notail call
int no_tail(int n) { return leaf(n); }

void *pointers(void) { return paired() ?: fresh(); }

#pragma clang optimize off
// CHECK-LABEL: @unoptimised
// CHECK: alloca
int unoptimised(int n) { return n + 0; }
#pragma clang optimize on
// CHECK-LABEL: @optimised
// CHECK-NOT: alloca
// CHECK: ret
int optimised(int n) { return n + 0; }
