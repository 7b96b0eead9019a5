// RUN: %minicc %s -o %t && %t | FileCheck %s
// RUN: %minicc -O2 %s -o %t && %t | FileCheck %s
int puts(const char *);

__attribute__((constructor)) static void plain(void) { puts("plain constructor"); }
__attribute__((constructor(300))) static void late(void) { puts("constructor 300"); }
static void early(void) __attribute__((constructor(200)));
static void early(void) { puts("constructor 200"); }
__attribute__((destructor(200))) static void last(void) { puts("destructor 200"); }
__attribute__((destructor)) void first(void) { puts("plain destructor"); }
int main(void) { puts("main"); }

// CHECK: constructor 200
// CHECK-NEXT: constructor 300
// CHECK-NEXT: plain constructor
// CHECK-NEXT: main
// CHECK-NEXT: plain destructor
// CHECK-NEXT: destructor 200
