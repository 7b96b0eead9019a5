// What glibc's vector maths declares on AArch64.
// REQUIRES: aarch64
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck %s
// RUN: %minicc %s -o %t && %t
// RUN: not %minicc -DUSE -fsyntax-only %s 2>&1 | FileCheck --check-prefix=USE %s
typedef __attribute__((neon_vector_type(4))) float four;
__SVFloat32_t scalable(__SVFloat32_t, __SVBool_t);

// CHECK: define {{.*}}aarch64_vector_pcs <4 x float> @twice
__attribute__((aarch64_vector_pcs)) four twice(four v) { return v + v; }

int main(void) {
    four (__attribute__((aarch64_vector_pcs)) *pointer)(four) = twice;
#ifdef USE
    // USE: :[[@LINE+1]]:{{.*}}error: variable has incomplete type '__SVBool_t'
    __SVBool_t mask;
#endif
    // CHECK: call aarch64_vector_pcs
    return pointer((four){1, 2, 3, 4})[3] != 8;
}
