// An element at a numeric address is as aligned as the number and its type say, so a volatile word is one access.
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck %s
struct device { char id; volatile unsigned words[4]; };
struct __attribute__((packed)) odd { char id; volatile unsigned words[4]; };
// CHECK: load volatile i32, {{.*}} align 4
unsigned array(int i) { return ((volatile unsigned *)0x40000000)[i]; }
// CHECK: load volatile i32, {{.*}} align 4
unsigned member(int i) { return ((struct device *)0x40000000)->words[i]; }
// CHECK: load volatile i32, {{.*}} align 4
unsigned element(int i) { return ((struct device *)0x40000000)[i].words[1]; }
// CHECK: load volatile i32, {{.*}} align 4
unsigned row(int i, int n) { return ((volatile unsigned (*)[n])0x40000000)[i][i]; }
// CHECK: load volatile i32, {{.*}} align 1
unsigned packed(int i) { return ((struct odd *)0x40000000)->words[i]; }
