// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

static int sum(int rows, int columns, int grid[rows][columns]) {
  int total = 0;
  for (int (*row)[columns] = grid; row < grid + rows; row++) total += (*row)[columns - 1];
  columns = 0;
  return total + sizeof *grid;
}
static int sized_on_entry(int n, char outer[note('a')][n++], char (*p)[n]) { return sizeof *outer * 10 + sizeof *p; }

int main(void) {
  int n = OPAQUE(3), grid[2][n], cube[n][2][n + 1];
  typedef char Row[n++];
  n = 100;
  Row a, b[2];
  EXPECT(sizeof grid == 24 && sizeof cube == 96 && sizeof cube[0][0] == 16 && sizeof a == 3 && sizeof b == 6 && sizeof(Row) == 3);
  grid[0][2] = 1, grid[1][2] = 2, cube[2][1][3] = 9;
  EXPECT(sum(2, 3, grid) == 15 && ((int *)cube)[23] == 9 && &cube[2] - cube == 2 && (char *)(&grid + 1) - (char *)grid == 24);
  EXPECT(sized_on_entry(2, 0, 0) == 23);

  // A size is evaluated where its declarator is reached, and an operand only if it is variable.
  int (*p)[note('b') - 'a'] = 0;
  (void)sizeof(char[note('c')]), (void)sizeof(*(note('d'), p)), (void)sizeof((note('x'), p)), (void)_Alignof(char[note('x')]);
  (void)(char (*)[note('e')])0;
  __typeof__(*(note('f'), p)) same;
  static int (*kept)[n];
  EXPECT_TRACE("abcdef");
  EXPECT(sizeof same == 4 && sizeof *kept == 400);

  int (*walker)[OPAQUE(3)] = grid;
  EXPECT((*++walker)[2] == 2 && (walker -= 1) == grid && sizeof *(n ? walker : 0) == 12);
  for (int i = 1; i < 4; i++) {
    long each[i];
    EXPECT(sizeof each == 8 * i && sizeof *(char (*)[i]){0} == i && is_aligned(each, 8));
  }
}
