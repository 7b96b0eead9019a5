// REQUIRES: x86_64
// RUN: %minicc -S -emit-llvm %s -o /dev/null
// RUN: %minicc -S -emit-llvm %s -o /dev/null -DCALL -mavx2
// RUN: not %minicc -S -emit-llvm %s -o /dev/null -DCALL -mavx 2>&1 | FileCheck %s
__attribute__((always_inline, target("avx2"))) static inline int wide(void) { return 1; }
__attribute__((target("avx512f"))) int wider(void) { return wide(); }

// Code that is never emitted may call what it likes.
static inline int inner(void) { return wide(); }
static inline int outer(void) { return inner(); }
int dead(void) { return 0 ? outer() : 0; }

#ifdef CALL
// CHECK: [[@LINE+1]]:{{.*}} always_inline function 'wide' requires target feature 'avx2', but 'plain' is compiled without
int plain(void) { return wide(); }
#endif
