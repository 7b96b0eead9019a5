// The IR has the types and the names of the C, and each kind of thing in one place.
// RUN: %minicc %s -o %t.ll && FileCheck %s < %t.ll
// RUN: %minicc -fdiscard-value-names %s -o %t.ll && FileCheck --check-prefix=NUMBERED %s < %t.ll

// CHECK-DAG: %struct.point = type { i8, [3 x i8], i32, i32 }
// CHECK-DAG: %struct.rect = type { %struct.point, %struct.point, %union.number }
// CHECK-DAG: %union.number = type { i64 }
// CHECK-DAG: %struct.wire = type <{ i8, i32 }>
// CHECK-DAG: %block.byref.total = type
// CHECK-DAG: %block.literal.first = type
struct point { char tag; int x, y; };
struct rect { struct point lo, hi; union number { float f; long l; } area; };
typedef struct __attribute__((packed)) { char kind; int length; } wire;

// CHECK: @grid = dso_local global [3 x [4 x i32]] zeroinitializer
// CHECK: @message = dso_local global %struct.wire <{ i8 1, i32 2 }>
int grid[3][4];
wire message = {1, 2};

// CHECK: declare void @later(ptr)
void later(void (^)(void));

// CHECK-LABEL: define dso_local i32 @height(ptr %r, i32 %row)
// CHECK: %result = alloca i32
// CHECK: %hi = getelementptr inbounds %struct.rect, ptr %{{.*}}, i32 0, i32 1
// CHECK: %y = getelementptr inbounds %struct.point, ptr %hi, i32 0, i32 3
// CHECK: getelementptr inbounds [3 x [4 x i32]], ptr @grid, i64 0, i64 %
// CHECK: {{^}}done:
// NUMBERED: define dso_local i32 @height(ptr %0, i32 %1)
// NUMBERED-NOT: {{%result|%hi|done:|entry:}}
int height(struct rect *r, int row) {
    int result = r->hi.y;
    if (!row) goto done;
    result += grid[row][1];
done:
    return result;
}

// Blocks are numbered within their function, in the order in which they begin.
// CHECK-LABEL: define dso_local void @first()
// CHECK: store ptr @__first_block_invoke,
// CHECK-LABEL: define dso_local void @second(i32 %n)
// CHECK: store ptr @__second_block_invoke,
// CHECK: store ptr @__second_block_invoke_3,
// CHECK-NOT: {{^(declare|@|%)}}
void first(void) {
    __block int total = 0;
    later(^{ total++; });
}

void second(int n) {
    later(^{ later(^{ grid[0][0] = n; }); });
    later(^{ grid[0][1] = n; });
}
