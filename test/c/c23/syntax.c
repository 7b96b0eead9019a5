// The small additions: literals, labels, unnamed parameters, empty initializers.
// RUN: %minicc %s -std=c23 -w -o %t && %t
#include "../Inputs/check.h"

static_assert(0b1010 == 10 && 0B1u == 1 && 1'000'000 == 1000000 && 0xff'ff == 65535 && 0'17 == 15 && 0b1'1 == 3);
static_assert(u8'a' == 97 && u8'\xff' == 255);
EXPECT_TYPE(u8'a', unsigned char);
EXPECT_TYPE(u8"a", unsigned char *);

static int second(int, int b, char *, int[]) { return b; }

int main() {
  EXPECT(1'0.2'5e0'1 == 102.5 && second(1, 2, 0, 0) == 2);
  int scalar = {}, items[3] = {}, *pointer = {};
  struct { double d; } record = {};
  EXPECT(!scalar && !items[2] && !pointer && !record.d && !(long){});
  for (int i = 0; i < 2; i++) {
    long variable[OPAQUE(100)][2] = {};
    EXPECT(variable[99][1] == 0);
    variable[99][1] = 1;
  }
  goto declaration;
declaration:
  int n = 1;
  switch (n) {
  case 1:
    int inner = note('a');
  default:
  }
  { goto end; note('x'); end: }
  EXPECT_TRACE("a");
}
