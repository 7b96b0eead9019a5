// The flags for alignment, atomics and an erratum change the instructions, with or without optimising.
// REQUIRES: aarch64
// RUN: %minicc -O1 -S %s -o - | FileCheck %s --check-prefix=PLAIN
// RUN: %minicc -O1 -S -mstrict-align -mno-outline-atomics -mno-strict-align -moutline-atomics %s -o - \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// RUN: %minicc -O1 -S -DSTRICT -mstrict-align -mno-outline-atomics -mfix-cortex-a53-835769 %s -o - | FileCheck %s
// RUN: %minicc -O1 -S -DSTRICT -mstrict-align -mno-outline-atomics -mfix-cortex-a53-835769 -march=armv8-a+crc \
// RUN:   -mbranch-protection=none %s -o - | FileCheck %s
// RUN: not %minicc -fbackend=native -DSTRICT -mstrict-align -c %s -o %t.o 2>&1 | grep strict-align
// RUN: not %minicc -fbackend=native -mfix-cortex-a53-835769 -c %s -o %t.o 2>&1 | grep 835769
#if defined STRICT == defined __ARM_FEATURE_UNALIGNED
#error the macro follows the flag
#endif

struct __attribute__((packed)) odd { char c; int i; };

// PLAIN: ldur w0
// CHECK-LABEL: load:
// CHECK-COUNT-4: ldrb
int load(struct odd *p) { return p->i; }

// PLAIN: bl __aarch64_ldadd4
// CHECK-LABEL: add:
// CHECK: ldaxr
int add(_Atomic int *p) { return ++*p; }

// PLAIN-NOT: nop
// CHECK-LABEL: accumulate:
// CHECK: nop
// CHECK-NEXT: madd
long accumulate(long a, long b, long *p) { return a * b + *p; }
