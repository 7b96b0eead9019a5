// The value of a range is evaluated once, however the range nests and however
// later designators split it. clang 22 does not.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "Inputs/storage.h"

struct Point { int x, y; };
static int calls;
static int next(void) { return ++calls; }
static struct Point next_point(void) { return (struct Point){next(), 50}; }

#define ONCE(condition, ...) calls = 0; AUTOMATIC(condition && calls == 1, __VA_ARGS__)

int main(void) {
  ONCE(INTS(0, 1, 1, 1), int x[] = {[1 ... 3] = next()})
  ONCE(INTS(1, 1, 9, 1, 1), int x[] = {[0 ... 4] = next(), [2] = 9})
  ONCE(INTS(9, 1, 8, 8, 1), int x[] = {[0 ... 4] = next(), [0] = 9, [2 ... 3] = 8})
  ONCE(INTS(1, 1, 1, 1), int x[2][2] = {[0 ... 1][0 ... 1] = next()})
  ONCE(INTS(1, 1, 1, 9, 1, 1), int x[3][2] = {[0 ... 2] = {[0 ... 1] = next()}, [1][1] = 9})
  ONCE(INTS(0, 1, 0, 1), struct Point x[] = {[0 ... 1].y = next()})
  ONCE(INTS(1, 5, 1, 5), struct Point x[] = {[0 ... 1] = {next(), 5}})
  ONCE(INTS(1, 50, 1, 50), struct Point x[] = {[0 ... 1] = next_point()})
  ONCE(INTS(9, 50, 1, 50, 1, 8), struct Point x[] = {[0 ... 2] = next_point(), [0].x = 9, [2].y = 8})
  ONCE(INTS(1, 1, 1), struct { int items[3]; } x; x = (__typeof__(x)){.items[0 ... 2] = next()})
  ONCE(INTS(1, 1), int x[] = {[0 ... 1] = ({ int n = next(); n; })})
  ONCE(BYTES(0x10, 0x13), struct { unsigned char a : 4, b : 4; } x[] = {[0 ... 1].b = next(), [1].a = 3})
  ONCE(x[0] == x[1] && *x[0] == 1, int *x[] = {[0 ... 1] = &(int){next()}})
  ONCE(x[0] == 1 && x[2] == 1, _Complex double x[] = {[0 ... 2] = next()})
  ONCE(x[0] == 1 && x[1999] == 1, long x[] = {[0 ... 1999] = next()})
  ONCE(x.items[2] == 1, __block struct { int items[3]; } x = {{[0 ... 2] = next()}})
}
