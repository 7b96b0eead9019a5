// REQUIRES: x86_64
// RUN: %minicc -fPIC -c %s -o %t.o && readelf -rW %t.o | FileCheck %s
extern __thread int general, initial __attribute__((tls_model("initial-exec")));
__thread int own __attribute__((tls_model("local-exec")));
int sum(void) { return general + initial + own; }
// CHECK-DAG: R_X86_64_TLSGD {{.*}} general
// CHECK-DAG: R_X86_64_GOTTPOFF {{.*}} initial
// CHECK-DAG: R_X86_64_TPOFF32 {{.*}} own
