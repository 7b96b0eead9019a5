// Marks, signatures and probes, and the rules for unwinding at each instruction that changes them.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native -mbranch-protection=standard -fstack-clash-protection -c %s -o %t.o
// RUN: llvm-objdump -d --no-show-raw-insn %t.o | FileCheck %s
// RUN: llvm-dwarfdump --eh-frame %t.o | FileCheck --check-prefix=RULES %s
// RUN: %minicc -fbackend=native -mbranch-protection=bti -fno-plt -c %s -o %t.o
// RUN: llvm-objdump -dr --no-show-raw-insn %t.o | FileCheck --check-prefix=MARKS %s
#include <setjmp.h>
int use(void *);

// CHECK-LABEL: <tail>:
// CHECK-NEXT:  0: paciasp
// CHECK-NEXT:  4: stp x29, x30, [sp, #-0x10]!
// CHECK-NEXT:  8: mov x29, sp
// CHECK:      1c: ldp x29, x30, [sp], #0x10
// CHECK-NEXT: 20: autiasp
// CHECK-NEXT: 24: b
// RULES:      0x0: CFA=WSP{{$}}
// RULES-NEXT: 0x4: CFA=WSP: reg34=1
// RULES-NEXT: 0x8: CFA=WSP+16: W29=[CFA-16], W30=[CFA-8], reg34=1
// RULES-NEXT: 0xc: CFA=W29+16: W29=[CFA-16], W30=[CFA-8], reg34=1
// RULES-NEXT: 0x20: CFA=WSP: reg34=1
// RULES-NEXT: 0x24: CFA=WSP: reg34=0
// MARKS-LABEL: <tail>:
// MARKS-NEXT:  bti c
// MARKS:       R_AARCH64_ADR_GOT_PAGE use
// MARKS:       br x16
int tail(void *p) { __attribute__((musttail)) return use(p); }

// CHECK-LABEL: <probed>:
// CHECK:       sub sp, sp, #0x1, lsl #12
// CHECK-NEXT:  cmp sp, x16
// CHECK-NEXT:  b.le
// CHECK-NEXT:  str xzr, [sp]
// CHECK:       sub sp, sp, #0x1, lsl #12
// CHECK-NEXT:  cmp sp, x{{[0-9]$}}
int probed(int n) {
    char fixed[10000], variable[n];
    return use(fixed) + use(variable);
}

// CHECK-LABEL: <twice>:
// CHECK:       bl
// CHECK-NEXT:  bti j
int twice(jmp_buf place) { return setjmp(place); }
