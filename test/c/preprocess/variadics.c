// RUN: %minicc -E -P %s | FileCheck %s

#define gnu(format, rest...) print(format, ## rest)
1: gnu("a") gnu("a", 1, 2)
// CHECK: 1: print("a") print("a", 1, 2)

#define nothing
#define iso(format, ...) print(format __VA_OPT__(,) __VA_ARGS__)
2: iso("a") iso("a", nothing) iso("a", 1)
// CHECK-NEXT: 2: print("a" ) print("a" ) print("a" , 1)

#define tagged(name, ...) name ## __VA_OPT__(_with) #__VA_OPT__(name __VA_ARGS__)
3: tagged(f) tagged(f, 1)
// CHECK-NEXT: 3: f "" f_with "f 1"
