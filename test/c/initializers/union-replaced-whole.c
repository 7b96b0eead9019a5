// A union that has been given a whole value keeps it when a designator then changes a part.
// RUN: %minicc -w %s -o %t && %t
#include "../Inputs/check.h"

union Either { long whole; struct { int a, b; } parts; };
struct Holder { union Either u; };

int main(void) {
  union Either value = {.parts = {OPAQUE(1), 2}};
  struct Holder h = {.u.whole = -1, .u = value, .u.parts.a = 7};
  EXPECT(h.u.parts.a == 7 && h.u.parts.b == 2);
}
