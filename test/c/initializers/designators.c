// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

struct Point { int x, y; };
struct Shape { int id; struct Point corners[2]; int last; };
struct Anonymous { int a; struct { int b; union { int c; struct { int d, e; }; }; }; int f; };
enum { third = 2 };

int main(void) {
  BOTH(INTS(2, 1), struct Point x = {.y = 1, .x = 2})
  BOTH(INTS(4, 5, 1, 2), int x[] = {[third] = 1, 2, [0] = 4, 5})
  BOTH(INTS(0, 0, 0, 1), int x[] = {['d' - 'a'] = 1})
  // The list goes on from the member after the one designated, outwards.
  BOTH(INTS(0, 0, 1, 2, 3, 4), struct Shape x = {.corners[0].y = 1, 2, 3, 4})
  BOTH(INTS(0, 0, 0, 1, 2, 3), struct Shape x = {.corners[1] = 1, 2, 3})
  BOTH(INTS(0, 0, 1, 2, 0, 3), struct Shape x = {.corners[0].y = 1, {2}, 3})
  BOTH(INTS(0, 0, 0, 0, 1, 2), struct Shape x = {.corners = {[1].y = 1}, 2})
  BOTH(INTS(0, 0, 0, 1, 2, 0), int x[][2] = {[1][1] = 1, 2})
  BOTH(INTS(0, 1, 2, 0, 3), struct Anonymous x = {.b = 1, 2, 3})
  BOTH(INTS(5, 0, 1, 2, 3), struct Anonymous x = {.d = 1, 2, 3, .a = 5})
  // GNU's old spellings.
  BOTH(INTS(2, 1), struct Point x = {y: 1, x: 2})
  BOTH(INTS(0, 7), int x[] = {[1] 7})
}
