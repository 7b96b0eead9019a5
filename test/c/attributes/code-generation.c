// Attributes whose effect shows only in the object code.
// REQUIRES: x86_64
// RUN: %minicc -c %s -o %t.o && nm %t.o | FileCheck %s --implicit-check-not=forced
// RUN: %minicc -O2 -c %s -o %t.o && nm %t.o | FileCheck %s --implicit-check-not=forced
// RUN: objdump -d %t.o | FileCheck %s --check-prefix=TARGET
static inline __attribute__((always_inline)) int forced(int n) { return n + 1; }
extern inline __attribute__((always_inline, gnu_inline)) int forced_external(int n) { return n + 2; }
static __attribute__((noinline)) int separate(int n) { return n * 3; }
int caller(int n) { return forced(n) + forced_external(n) + separate(n); }
// CHECK: t separate

__attribute__((target("popcnt"))) int with_feature(unsigned n) { return __builtin_popcount(n); }
int without_feature(unsigned n) { return __builtin_popcount(n); }
// TARGET: <with_feature>:
// TARGET: popcnt
// TARGET: <without_feature>:
// TARGET-NOT: popcnt
