// RUN: %minicc %s -o %t.ll && FileCheck %s < %t.ll
// RUN: FileCheck %s --check-prefix=ONCE < %t.ll
typedef void (^Action)(void);
typedef struct Object *__attribute__((NSObject)) Reference;
void keep(Action);
void visit(__attribute__((noescape)) Action);

// CHECK-LABEL: define {{.*}} @captures_nothing(
// CHECK: call void @keep(ptr @__captures_nothing_block_literal)
void captures_nothing(void) { keep(^{}); }

// The flags are BLOCK_HAS_SIGNATURE and BLOCK_HAS_COPY_DISPOSE.
// CHECK-LABEL: define {{.*}} @managed(
// CHECK: store ptr @_NSConcreteStackBlock,
// CHECK: store i32 1107296256,
// CHECK: call void @_Block_object_dispose(ptr %{{.*}}, i32 8)
void managed(Action other, Reference object) {
  __block int count = 0;
  keep(^{ other(), (void)object, count++; });
  keep(^{ count--, (void)object, other(); });
}

// The flags are BLOCK_HAS_SIGNATURE, BLOCK_IS_GLOBAL and BLOCK_IS_NOESCAPE.
// CHECK-LABEL: define {{.*}} @does_not_escape(
// CHECK: store ptr @_NSConcreteGlobalBlock,
// CHECK: store i32 1350565888,
void does_not_escape(Action other) { visit(^{ other(); }); }

// The forwarding pointer is read after the call, which may have moved the variable.
// CHECK-LABEL: define {{.*}} @assigns(
// CHECK: [[VALUE:%[0-9]+]] = call i32 @compute()
// CHECK: [[CELL:%[0-9]+]] = load ptr,
// CHECK: %shared = getelementptr inbounds %block.byref.shared, ptr [[CELL]], i32 0, i32 4
// CHECK: store i32 [[VALUE]], ptr %shared
int compute(void);
void assigns(void) { __block int shared; shared = compute(); }

// CHECK-LABEL: define internal void @__block_copy.1(
// CHECK: @_Block_object_assign({{.*}}, i32 3)
// CHECK: @_Block_object_assign({{.*}}, i32 7)
// CHECK: @_Block_object_assign({{.*}}, i32 8)

// Two literals with one layout share their helpers and descriptor, and a noescape one has no helpers.
// ONCE: = internal constant %block.descriptor.helpers
// ONCE-NOT: = internal constant %block.descriptor.helpers
// ONCE: define {{.*}} @__block_copy
// ONCE-NOT: define {{.*}} @__block_copy
