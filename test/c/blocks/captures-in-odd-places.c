// Names that a block uses only in a size, an initializer or a nested construct.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

static void add_to_trace(int *event) { note(*event); }

int main(void) {
  int n = 3, items[4] = {1, 2, 3, 4}, *first = items;
  const int constant = 5;
  const struct { int a, b; } pair = {1, 2};
  enum { local_enumerator = 6 };
  typedef short Local;
  EXPECT(^{ int own[n]; return sizeof own; }() == 12 && ^{ return sizeof(char[n]); }() == 3);
  EXPECT(^{ __typeof__(n) copy = 4; return copy + sizeof(Local) + local_enumerator; }() == 12);
  EXPECT(^{ return ({ int t = n; t; }) + (int[]){n}[0] + _Generic(0, int: n); }() == 9);
  EXPECT(^{ return *&constant + pair.b + first[3]; }() == 11);
  EXPECT(^{ switch (n) { case 3: goto done; } return 0; done: return 1; }());
  EXPECT(^{ int out; __asm__("" : "=r"(out) : "0"(n)); return out; }() == 3);
  ^{ int event __attribute__((cleanup(add_to_trace))) = 'a' + n; }();
  EXPECT_TRACE("d");
  EXPECT(__builtin_strstr(^{ return __func__; }(), "main"));
done:
  return 0;
}
