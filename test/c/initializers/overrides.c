// A later initializer replaces the subobject that it names, and no more (C17 6.7.9p19).
// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

struct Point { int x, y; };
struct Line { struct Point from, to; };
union Either { int one; struct Point point; int three[3]; };
struct Text { char text[6]; };
struct Bits { unsigned char a : 4, b : 4; };

int main(void) {
  BOTH(INTS(3, 2), int x[] = {1, 2, [0] = 3})
  BOTH(INTS(1, 9, 3, 4), struct Line x = {{1, 2}, {3, 4}, .from.y = 9})
  BOTH(INTS(0, 9, 3, 4), struct Line x = {{1, 2}, {3, 4}, .from = {.y = 9}})
  BOTH(INTS(9, 2, 3, 4), struct Line x = {{1, 2}, {3, 4}, .from = 9})
  BOTH(INTS(0, 0, 3, 4), struct Line x = {.from.x = 1, 2, 3, 4, .from = {}})
  BOTH(INTS(1, 0), int x[] = {1, 2, [1] = 0})
  BOTH(BYTES(0x29), struct Bits x = {15, 2, .a = 9})

  // Naming another member of a union discards the one before.
  BOTH(INTS(7, 0, 0), union Either x = {.three = {1, 2, 3}, .one = 7})
  BOTH(INTS(0, 7, 0), union Either x = {.three = {1, 2, 3}, .point.y = 7})
  BOTH(INTS(1, 7, 0), union Either x = {.point.x = 1, .point.y = 7})
  BOTH(INTS(0, 0, 3), union Either x = {.three[0] = 1, .one = 2, .three[2] = 3})

  BOTH(BYTES('a', 'X', 'c', 0, 0, 'Y'), struct Text x = {"abc", .text[1] = 'X', .text[5] = 'Y'})
  BOTH(BYTES('z', 0, 0, 0, 0, 0), struct Text x = {.text[4] = 'X', .text = "z"})
  BOTH(INTS(1, 9, 0, 0), struct Line x = {.from = (struct Point){1, 2}, .from.y = 9})
  AUTOMATIC(INTS(1, 9, 0, 0), struct Point p = {1, 2}; struct Line x = {.from = p, .from.y = 9})
  AUTOMATIC(INTS(1, 2, 0, 0), struct Point p = {1, 2}; struct Line x = {.from.y = 9, .from = p})
  AUTOMATIC(INTS(5, 2, 3, 6), struct Line l = {1, 2, 3, OPAQUE(4)}; struct Line x[] = {l, [0].from.x = 5, [0].to.y = 6})
}
