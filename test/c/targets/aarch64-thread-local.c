// Each model, as it stands and as a linker rewrites it.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native -fPIC -DLIBRARY -c %s -o %t.o
// RUN: llvm-objdump -dr --no-show-raw-insn %t.o | FileCheck %s
// RUN: %minicc -shared %t.o -o %t.so
// RUN: %minicc -fbackend=native %s %t.so -o %t && %t
// RUN: %minicc -fbackend=native -fPIC %s %t.so -o %t && %t
// RUN: %minicc -fbackend=native -fPIC %s %t.o -o %t && %t
// RUN: %minicc -fbackend=native -fno-pic -static %s %t.o -o %t && %t
#include <pthread.h>

extern _Thread_local int shared[2000];
int next(int, int, double);

#ifdef LIBRARY
_Thread_local int shared[2000] = {[1999] = 1};
static _Thread_local int own = 20;
static _Thread_local int initial __attribute__((tls_model("initial-exec"))) = 300;

// CHECK:      adrp x0,
// CHECK-NEXT: R_AARCH64_TLSDESC_ADR_PAGE21 shared
// CHECK-NEXT: ldr x1, [x0]
// CHECK-NEXT: R_AARCH64_TLSDESC_LD64_LO12 shared
// CHECK-NEXT: add x0, x0,
// CHECK-NEXT: R_AARCH64_TLSDESC_ADD_LO12 shared
// CHECK-NEXT: blr x1
// CHECK-NEXT: R_AARCH64_TLSDESC_CALL shared
// CHECK:      R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 initial
int next(int a, int b, double c) { return c * 2 + (a * b + (a - b + (shared[1999]++ + own++ + initial++))); }
#else
static _Thread_local int local[2000] = {[1999] = 4000};

static void *check(void *unused) {
    int first = next(0, 0, 0) + local[1999]++, second = next(3, 2, 1.5) + local[1999]++;
    return (void *)(long)(first != 4321 || second != 4335 || shared[1999] != 3);
}

int main(void) {
    pthread_t thread;
    void *failed, *mine = check(0);
    return mine || pthread_create(&thread, 0, check, 0) || pthread_join(thread, &failed) || failed;
}
#endif
