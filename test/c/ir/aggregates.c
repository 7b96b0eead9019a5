// RUN: %minicc %s -o %t.ll && FileCheck %s < %t.ll
struct Big { long a, b, c; };
struct Pair { int x; double y; };
struct Big make(struct Big *);
void take(struct Big);

// CHECK-LABEL: define {{.*}} @copy(
// CHECK: call void @llvm.memcpy.p0.p0.i64(ptr align 8 %{{.*}}, ptr align 8 %{{.*}}, i64 24, i1 false)
void copy(struct Big *to, struct Big *from) { *to = *from; }

// CHECK-LABEL: define {{.*}} @copy_volatile(
// CHECK: @llvm.memcpy{{.*}}, i64 24, i1 true)
void copy_volatile(volatile struct Big *to, struct Big *from) { *to = *from; }

// A new object is built in place.
// CHECK-LABEL: define {{.*}} @fresh(
// CHECK: %s = alloca %struct.Big
// CHECK: call void @make(ptr {{.*}}sret(%struct.Big) align 8 %s, ptr null)
// CHECK-NOT: memcpy
// CHECK: ret
long fresh(void) { struct Big s = make(0); return s.a; }

// An assignment's right side may read its left, so it goes through a temporary.
// CHECK-LABEL: define {{.*}} @assigned(
// CHECK: call void @make(ptr {{.*}}sret(%struct.Big) align 8 %tmp, ptr @global)
// CHECK: @llvm.memcpy.p0.p0.i64(ptr align 8 @global, ptr align 8 %tmp, i64 24
struct Big global;
void assigned(void) { global = make(&global); }

// Each arm builds the result where the caller wants it.
// CHECK-LABEL: define {{.*}} @choose(ptr {{.*}}sret(%struct.Big) align 8 %retval
// CHECK: call void @make(ptr {{.*}} %retval, ptr null)
// CHECK: @llvm.memcpy.p0.p0.i64(ptr align 8 %retval, ptr align 8 @global
// CHECK-NOT: phi
// CHECK: ret void
struct Big choose(int which) { return which ? make(0) : global; }

// CHECK-LABEL: define {{.*}} @pass(
// CHECK-NOT: memcpy
// CHECK: call void @take(ptr byval(%struct.Big) align 8 @global)
void pass(void) { take(global); }

// CHECK-LABEL: define {{.*}} { i32, double } @in_registers(i32 %p.part, double %p.part.1)
struct Pair in_registers(struct Pair p) { return p; }

// With one register left, an __int128 goes on the stack and the next argument takes the register.
// CHECK-LABEL: define {{.*}} @wide({{.*}} i64 %e, ptr byval(i128) align 16 %split, i64 %last)
void wide(long a, long b, long c, long d, long e, __int128 split, long last) {}

// CHECK-LABEL: define {{.*}} @packed(
// CHECK: load i32, ptr %{{.*}}, align 1
struct __attribute__((packed)) Packed { char tag; int items[2]; };
int packed(struct Packed *p, int i) { return p->items[i]; }
