// RUN: %minicc %s -o %t.ll && FileCheck %s < %t.ll && FileCheck --check-prefix=DATA %s < %t.ll
void use(void *);

// CHECK-LABEL: define {{.*}} @constant(
// CHECK-NOT: store
// CHECK: @llvm.memcpy.p0.p0.i64(ptr {{.*}}, ptr align {{[0-9]+}} @__const.constant.1, i64 32, i1 false)
// CHECK-NEXT: call void @use
void constant(void) { int a[] = {1, 2, 3, 4, 5, 6, 7, 8}; use(a); }

// CHECK-LABEL: define {{.*}} @mostly_zero(
// CHECK: @llvm.memset.p0.i64(ptr {{.*}}, i8 0, i64 4000, i1 false)
// CHECK-NOT: memcpy
// CHECK-COUNT-2: store i32
// CHECK-NEXT: call void @use
void mostly_zero(void) { int a[1000] = {[3] = 1, [900] = 2}; use(a); }

// CHECK-LABEL: define {{.*}} @all_named(
// CHECK-NOT: memset
// CHECK: call void @use
void all_named(int x) { struct { int a, b; } s = {x, x}; use(&s); }

// A range is a loop, however long.
// CHECK-LABEL: define {{.*}} @range(
// CHECK: store i32 7,
// CHECK: icmp ne i64 %{{.*}}, 100000
// CHECK-NOT: store i32
// CHECK: call void @use
void range(void) { int a[100000] = {[0 ... 99999] = 7}; use(a); }

// DATA-DAG: @__const.constant.1 = private unnamed_addr constant [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
// DATA-DAG: @sparse = {{.*}} <{ [268435455 x i32] zeroinitializer, [1 x i32] [i32 1] }>
int sparse[1 << 28] = {[(1 << 28) - 1] = 1};

// Padding is spelled out, so no version of LLVM can move a member.
// DATA-DAG: @padded = {{.*}} { i8 1, [15 x i8] zeroinitializer, i128 2 }, align 16
struct { char c; __int128 wide; } padded = {1, 2};

// DATA-DAG: @tail = {{.*}} <{ i8 1, [7 x i8] zeroinitializer }>, align 8
union { char c; long l; } tail = {1};

// DATA-DAG: @inside = {{.*}} ptr getelementptr ([268435456 x i32], ptr @sparse, i64 0, i64 3)
int *inside = &sparse[5] - 2;

// DATA-DAG: @bits = {{.*}} { i32 501 }
struct { unsigned low : 3, middle : 6; } bits = {5, 62};
