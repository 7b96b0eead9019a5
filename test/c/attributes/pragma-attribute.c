// REQUIRES: x86_64
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck %s
// RUN: %minicc -E %s | %minicc -S -emit-llvm -x c - -o - | FileCheck %s
#define FEATURE "bmi"
#define BEGIN _Pragma("clang attribute push(__attribute__((target(FEATURE))), apply_to = function)")

#pragma clang attribute mine.push
#pragma clang attribute(__attribute__((section("placed"))), apply_to = any(variable(is_global), namespace))
BEGIN
// CHECK: @in = {{.*}} section "placed"
// CHECK: @out = {{.*}} align 4{{$}}
int in = 1;
#pragma clang attribute mine.pop
int out = 1;

// CHECK: define {{.*}} @inside() #[[INSIDE:[0-9]+]]
void inside(void) {}
// CHECK: define {{.*}} @own() #[[OWN:[0-9]+]]
__attribute__((target("sha"))) void own(void) {}
void declared(void);
#pragma clang attribute pop
// CHECK: define {{.*}} @declared() #[[INSIDE]]
void declared(void) {}
// CHECK: define {{.*}} @after() #[[AFTER:[0-9]+]]
void after(void) {}

// CHECK: attributes #[[INSIDE]] = {{.*}}+bmi"
// CHECK: attributes #[[OWN]] = {{.*}}+sha"
// CHECK: attributes #[[AFTER]] = {{.*}}+x87"
