// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// The bound in a cast is evaluated before a subscript is scaled by it, also where a __block variable is in scope.
#include "../Inputs/check.h"

int main(void) {
  __block int row = 1;
  int cells[6] = {0, 1, 2, 3, 4, 5};
  for (int columns = 2; columns <= 3; columns++)
    EXPECT(((int (*)[columns])cells)[row][1] == columns + 1);
}
