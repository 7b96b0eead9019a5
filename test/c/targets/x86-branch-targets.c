// With -fcf-protection, endbr64 is wherever an indirect branch lands, but for a switch, whose jump has notrack.
// REQUIRES: x86_64, backend-native
// RUN: %minicc -fbackend=native -fcf-protection -c %s -o %t.o && llvm-objdump -d %t.o | FileCheck %s
// RUN: %minicc %t.o -o %t && %t

#include <setjmp.h>

// CHECK-LABEL: <table>:
// CHECK-NEXT: endbr64
// CHECK: 3e ff e{{.}} jmpq
int table(int n) {
    switch (n) {
    case 3: return 5;
    case 4: return 7;
    case 5: return 11;
    case 6: return 13;
    case 8: return 17;
    }
    return 0;
}

// CHECK-LABEL: <computed>:
// CHECK-NEXT: endbr64
// CHECK: endbr64
int computed(void) {
    void *volatile where = &&there;
    goto *where;
there:
    return 1;
}

// CHECK-LABEL: <twice>:
// CHECK: callq
// CHECK-NEXT: endbr64
int twice(void) {
    jmp_buf buffer;
    if (!setjmp(buffer))
        longjmp(buffer, 1);
    return 1;
}

// CHECK-LABEL: <leave>:
// CHECK: incsspq
void leave(void **buffer) { __builtin_longjmp(buffer, 1); }

// CHECK-LABEL: <main>:
// CHECK: rdsspq
// CHECK: endbr64
int main(void) {
    void *buffer[5];
    if (!__builtin_setjmp(buffer))
        leave(buffer);
    return table(8) + computed() + twice() != 19;
}
