// RUN: %minicc %s -std=c23 -w -o %t && %t
#include "../Inputs/check.h"

#define PAIR(T) struct pair_##T { T first, second; }
struct Point { int x, y : 4; };
struct Point { int x, y : 4; };
union Either { int i; float f; };
union Either { int i; float f; };
enum Colour { red, green = 5 };
enum Colour { red, green = 5 };

static PAIR(int) swap(PAIR(int) p) { return (PAIR(int)){p.second, p.first}; }
static struct Point global = {1, 2};

int main() {
  PAIR(int) pair = swap((PAIR(int)){1, 2});
  struct Point { int x, y : 4; } local = global, *pointer = &global;
  EXPECT(pair.first == 2 && local.y == 2 && pointer->x == 1 && green == 5);
  EXPECT_TYPE(global, struct Point);
  {
    struct Point { long other; };
    static_assert(!_Generic(global, struct Point: 1, default: 0));
  }
}
