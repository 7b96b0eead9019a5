// The program of `make run` gives the right answers and is clean under valgrind.
//
// RUN: %minicc -fbackend=native -g -Wall -Werror %S/../../examples/shapes.c -o %t
// RUN: %valgrind %t | FileCheck --match-full-lines %s
// RUN: %minicc -O2 %S/../../examples/shapes.c -o %t
// RUN: %valgrind %t | FileCheck --match-full-lines %s

// CHECK:      wheel  moves from (1, 1) to (1, 11)
// CHECK-NEXT: door   moves from (4, 0) to (0, 14)
// CHECK-NEXT: window moves from (6, 2) to (2, 16)
// CHECK-NEXT: The total area is 4.29, and the largest shape is the door.
