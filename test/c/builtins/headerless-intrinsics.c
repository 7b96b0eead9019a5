// RUN: %minicc --target=x86_64-linux-gnu -S -emit-llvm %s -o - | FileCheck %s
// RUN: %minicc --target=x86_64-linux-gnu -include x86intrin.h -S -emit-llvm %s -o - | FileCheck %s
// RUN: %minicc --target=aarch64-linux-gnu -fsyntax-only %s
#ifdef __x86_64__
_Static_assert(__has_builtin(_mm_pause) && __has_builtin(__rdtsc), "");
void _mm_pause(void);

// CHECK: call void @llvm.x86.sse2.pause()
// CHECK: call i64 @llvm.x86.rdtsc()
unsigned long long later(void) {
    _mm_pause();
    return __rdtsc();
}
#else
_Static_assert(!__has_builtin(_mm_pause) && !__has_builtin(__rdtsc), "");
#endif
