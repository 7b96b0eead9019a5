// RUN: %minicc --target=arm64-apple-macos13 -c %s -o %t.o
// RUN: llvm-nm -u %t.o | FileCheck %s --implicit-check-not='{{mempcpy|exp10|roundeven|_sincos$}}'
// RUN: %minicc --target=arm64-apple-macos13 -frounding-math -c %s -o %t.o
// RUN: %minicc --target=x86_64-apple-macos13 -c %s -o %t.o
// RUN: llvm-nm -u %t.o | FileCheck %s --implicit-check-not='{{mempcpy|exp10|roundeven|_sincos$}}'

// Builtins call only what libSystem has.
// CHECK-DAG: _memcpy
// CHECK-DAG: _pow
void *append(void *to, const void *from, unsigned long size) { return __builtin_mempcpy(to, from, size); }
double decade(double x) { return __builtin_exp10(__builtin_roundeven(x)); }
void turn(double x, double *sine, double *cosine) { __builtin_sincos(x, sine, cosine); }
