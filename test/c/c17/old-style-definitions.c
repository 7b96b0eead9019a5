// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

struct Pair { int a, b; };
double later();

// Arguments arrive promoted, and are then converted to their declared types.
static int narrow(c, s, f, b) char c; float f; unsigned short s; _Bool b; { return c + s + (f == 0.1f) + sizeof f + b; }
static long mixed(pair, items, n, f) register int n; struct Pair pair; int items[], f(); { return pair.b + items[n] + f(); }
static int none() { return 100; }
int prototyped(int, double);
int prototyped(c, f) char c; float f; { return c + f; }
static int (*chooser(which))() int which; { return which ? none : 0; }

int main(void) {
  EXPECT(narrow(257, -1, 0.1, 1) == 1 + 65535 + 1 + 4 + 1);
  EXPECT(mixed((struct Pair){1, 2}, (int[]){10, 20}, 1, none) == 122 && prototyped(258, 1) == 3 && chooser(1)() == 100);
  double (*pointer)() = later;
  EXPECT(later((char)1, 2.5f) == 3.5 && pointer(2, 0.5) == 2.5);
}

double later(int n, double d) { return n + d; }
