// LLVM spreads the lanes of some short results, and a function with aarch64_vector_pcs keeps v8 to v23.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native -DCALLEE -c %s -o %t.callee.o && %clang -O1 %s %t.callee.o -o %t && %t
// RUN: %clang -DCALLEE -c %s -o %t.o && %minicc -fbackend=native %s %t.o -o %t && %t
// RUN: llvm-readelf -s %t.callee.o | FileCheck %s
// CHECK: [VARIANT_PCS] {{.*}} keeps
#include <assert.h>
#include <string.h>

#define VECTORS V(a, char, 1) V(b, char, 2) V(c, char, 4) V(d, short, 2) V(e, short, 4) V(f, int, 4) V(g, float, 4) \
    V(h, _Float16, 4) V(i, __int128, 16) V(j, long double, 16)
#define V(name, lane, size) typedef lane name __attribute__((vector_size(size))); name get_##name(const name *);
VECTORS
#undef V

__attribute__((aarch64_vector_pcs)) int keeps(int);
int changes(int);

#ifdef CALLEE
#define V(name, lane, size) name get_##name(const name *p) { return *p; }
VECTORS

__attribute__((aarch64_vector_pcs)) int keeps(int n) { return changes(n) + 1; }
#else
int changes(int n) {
#ifdef __OPTIMIZE__
    __asm__ volatile("movi v8.16b, #0; movi v23.16b, #0" ::: "v8", "v23");
#endif
    return n;
}

int main(void) {
    _Alignas(16) char bytes[] = "\x81\x92\xa3\x34ghijklmnopqr";
#define V(name, lane, size) { name got = get_##name((name *)bytes); assert(!memcmp(&got, bytes, size)); }
    VECTORS
#ifdef __OPTIMIZE__
    typedef long whole __attribute__((vector_size(16)));
    register whole first __asm__("v8") = {1, 2}, last __asm__("v23") = {3, 4};
    __asm__ volatile("" : "+w"(first), "+w"(last));
    assert(keeps(1) == 2);
    __asm__ volatile("" : "+w"(first), "+w"(last));
    assert(first[1] == 2 && last[0] == 3 && last[1] == 4);
#endif
    return keeps(2) != 3;
}
#endif
