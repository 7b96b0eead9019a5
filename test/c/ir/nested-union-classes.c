// REQUIRES: x86_64
// RUN: %minicc %s -S -emit-llvm -o - | FileCheck %s

// A member is classified whole before it is merged, so the order of the members that it holds matters only within it.
union in_memory { long double x87; float sse; char integer; };
union outer { __int128 integer; union in_memory inner; };
// CHECK: define {{.*}} @takes_memory(ptr {{.*}}byval
void takes_memory(union outer u) {}

union integers { __int128 integer; double sse; };
union beside_x87 { long double x87; union integers inner; };
// CHECK: define {{.*}} @takes_integers(i64 {{.*}}, i64
void takes_integers(union beside_x87 u) {}

// A misaligned member sends the whole to memory, even if it has no size.
#pragma pack(4)
struct nothing { double none[0]; };
#pragma pack()
struct misaligned { int n; struct nothing inner; };
// CHECK: define {{.*}} @takes_misaligned(ptr {{.*}}byval
void takes_misaligned(struct misaligned s) {}
