// RUN: %minicc -O2 %s -o %t.ll && FileCheck %s < %t.ll
// RUN: %minicc -O2 -fno-strict-aliasing -fwrapv %s -o %t.ll && FileCheck %s --check-prefix=LAX < %t.ll
// LAX-NOT: {{tbaa|nsw|inbounds}}
struct Point { int x, y; };
union Pun { int i; float f; int many[2]; };
typedef int __attribute__((may_alias)) Any;
void use(void *);

// CHECK: declare i32 @square(i32 noundef) #0

// CHECK-LABEL: define {{.*}} @sum(ptr noalias noundef %p, i32 noundef %i)
// CHECK: getelementptr inbounds %struct.Point,
// CHECK: load i32, {{.*}} %y, align 4, !tbaa ![[Y:[0-9]+]]
// CHECK: add nsw i32
int sum(struct Point *restrict p, int i) { return p[i].y + i; }

// CHECK-LABEL: define {{.*}} @puns(
// CHECK-NOT: store {{i32|i8}} 1, {{.*}}tbaa
// CHECK: ret
void puns(union Pun *u, Any *any, char *bytes) { u->i = 1, u->many[1] = 1, *any = 1, *bytes = 1; }

// CHECK-LABEL: define {{.*}} @scopes(
// CHECK: @llvm.lifetime.start.p0(i64 100,
// CHECK: @llvm.lifetime.end.p0(i64 100,
// A jump could skip the start of the second array's life.
// CHECK-NOT: @llvm.lifetime.start.p0(i64 200,
// CHECK: ret
void scopes(int skip) {
  { char first[100]; use(first); }
  if (skip) goto inside;
  { char second[200]; inside: use(second); }
}

// CHECK-LABEL: define {{.*}} @fuses(
// CHECK-NOT: fmul double
// CHECK: call double @llvm.fmuladd.f64
// CHECK: fmul double
// CHECK: fadd double
double fuses(double a, double b) { double near = a * b + 1, product = a * b; return product + near; }

// CHECK: attributes #0 = { nounwind readnone willreturn }
int square(int) __attribute__((const));
int squares(int n) { return square(n); }

// CHECK: ![[Y]] = !{![[POINT:[0-9]+]], ![[INT:[0-9]+]], i64 4}
// CHECK: ![[POINT]] = !{!"struct Point", ![[INT]], i64 0, ![[INT]], i64 4}
