// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

struct Point { int x, y; };
struct Line { struct Point from, to; };
struct Row { int items[3], last; };
struct Tagged { union { struct Point point; int one; }; int tag; };

int main(void) {
  BOTH(INTS(1, 2, 3, 4), struct Line x = {1, 2, 3, 4})
  BOTH(INTS(1, 0, 3, 4), struct Line x = {{1}, 3, 4,})
  BOTH(INTS(1, 2, 3, 0), struct Line x = {1, 2, {3}})
  BOTH(INTS(1, 2, 3, 4, 5, 0), struct Point x[] = {1, 2, 3, 4, 5})
  BOTH(INTS(1, 2, 3, 4, 0, 0), int x[][3] = {1, 2, 3, 4})
  BOTH(INTS(1, 0, 0, 0, 2, 3, 4, 0, 5, 0, 6, 0), int x[][2][2] = {{1}, 2, 3, {4}, {{5}, {6}}})
  BOTH(INTS(1, 0, 0, 0, 2, 0, 0, 0), struct Row x[] = {{1}, 2})
  BOTH(INTS(1, 2, 3, 4, 5, 0), struct Tagged x[] = {1, 2, 3, 4, 5})
  BOTH(INTS(7), int x = {7})
  BOTH(INTS(1, 2), struct Point x = {{1}, {2,}})
  BOTH(INTS(0, 0, 0, 0), struct Line x = {0})
  BOTH(INTS(0, 0, 3, 0), struct Line x = {{}, 3})
  BOTH(INTS(1, 2), int x[2] = {1, 2, 3})
  BOTH(INTS(1, 2, 4, 0), struct Line x = {{1, 2, 3}, 4})
  BOTH(INTS(1, 2), struct { int a; struct {} none; int zero[0], b; } x = {1, {}, {}, 2})
  BOTH(INTS(1, 0, 2), struct { int a, : 32, : 0, b; } x = {1, 2})

  // A struct value fills the first member of its type, however deep.
  AUTOMATIC(INTS(8, 9, 1, 2), struct Point p = {8, 9}; struct Line x = {p, 1, 2})
  AUTOMATIC(INTS(8, 9, 8, 9, 1, 2, 8, 9), struct Point p = {8, 9}; struct Line x[] = {p, p, 1, 2, p})
  AUTOMATIC(INTS(8, 9, 3), struct Point p = {8, 9}; struct Tagged x = {p, 3})

  // A typedef of unknown size is completed anew for each object.
  typedef int List[];
  List two = {1, 2}, three = {1, 2, 3};
  EXPECT(COUNT(two) == 2 && COUNT(three) == 3 && sizeof(List){1} == sizeof(int));
}
