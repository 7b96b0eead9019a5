// RUN: %minicc %s -w -o %t && %t
#include "../Inputs/check.h"

struct A { int x; };
struct B { int x; };
#define NAME(x) _Generic(x, char: 1, signed char: 2, long: 3, long long: 4, char *: 5, const char *: 6, \
                         int (*)(void): 7, struct A: 8, struct B: 9, int (*)[]: 10, const int: 11, default: 0)

int main(void) {
  const volatile long qualified = 0;
  _Atomic long long atomic = 0;
  const char text[] = "";
  int items[2], n = 0;
  _Static_assert(NAME((char)0) == 1 && NAME((signed char)0) == 2 && NAME(qualified) == 3 && NAME(atomic) == 4, "");
  _Static_assert(NAME("") == 5 && NAME(text) == 6 && NAME(main) == 7 && NAME((struct B){0}) == 9, "");
  _Static_assert(NAME(&items) == 10 && NAME((const int)0) == 0, "");
  _Generic(note('x'), default: items[note('x')], int: n) = 4;
  _Generic(0.0, double: note, default: 0)('a');
  EXPECT(n == 4 && &_Generic(0, int: n) == &n);
  EXPECT_TRACE("a");
}
