// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

struct Point { int x, y; };
static int target[4];

int main(void) {
  BOTH(INTS(0, 7, 7, 7, 8), int x[] = {[1 ... 3] = 7, 8})
  BOTH(INTS(0, 7), int x[] = {[1 ... 1] = 7})
  BOTH(INTS(1, 1, 2, 1, 1), int x[] = {[0 ... 4] = 1, [2] = 2})
  BOTH(INTS(1, 2, 3, 3, 3, 3), int x[] = {[0 ... 3] = 1, [1 ... 4] = 2, [2 ... 5] = 3})
  BOTH(INTS(5, 5, 5), int x[] = {[1] = 1, [0 ... 2] = 5})
  BOTH(INTS(1, 0, 0, 1), int x[] = {[0 ... 3] = 1, [1 ... 2] = 0})
  BOTH(INTS(1, 2, 1, 9, 1, 2), struct Point x[] = {[0 ... 2] = {1, 2}, [1].y = 9})
  BOTH(INTS(1, 2, 1, 2, 0, 2), struct Point x[] = {[0 ... 1].x = 1, [0 ... 2].y = 2})
  BOTH(INTS(0, 4, 4, 0, 4, 9, 0, 4, 4), int x[3][3] = {[0 ... 2][1 ... 2] = 4, [1][2] = 9})
  BOTH(INTS(3, 3, 0, 6, 3, 3), int x[3][2] = {[0 ... 2] = {[0 ... 1] = 3}, [1] = {[1] = 6}})
  BOTH(BYTES('a', 'b', 0, 'a', 'X', 0), char x[2][3] = {[0 ... 1] = "ab", [1][1] = 'X'})
  BOTH(BYTES(0x01, 0x21, 0x21), struct { unsigned char a : 4, b : 4; } x[] = {[0 ... 2].a = 1, [1 ... 2].b = 2})
  BOTH(x[0] == 0 && x[1] == target + 2 && x[299] == target + 2, int *x[] = {[1 ... 299] = &target[2]})
  BOTH(x[0] == 0.5 && x[500] == 2 && x[999] == 0.5, double x[] = {[0 ... 999] = 0.5, [500] = 2})
}
