// RUN: %minicc %s -w -o %t && %t
#include "../Inputs/check.h"

static int twice(int x) { return 2 * x; }
static int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
static int (*row(int i))[3] { return grid + i; }
static int (*pick(int (*candidates[])(int), int i))(int) { return candidates[i]; }
static int (((wrapped)))(int ((x))) { return x; }
static int first(int items[const static 1], int f(int), int (*)(void), int[*]);
static int first(int *const items, int (*f)(int), int (*g)(void), int *unused) { return f(*items); }

typedef int Function(int), *Pointer, Array[3];
static Function twice, *table[] = {twice};
long unsigned static const int long scrambled = 1;
int typedef Late;

int main(void) {
  EXPECT((*row(1))[2] == 6 && pick(table, 0)(4) == 8 && wrapped(1) == 1 && first(grid[1], twice, 0, 0) == 8);
  EXPECT_TYPE(scrambled, unsigned long long);
  EXPECT_TYPE(&row, int (*(*)(int))[3]);
  EXPECT_TYPE((const Array *)0, const int (*)[3]);
  EXPECT_TYPE(&(const Pointer){0}, int *const *);
  EXPECT_TYPE((void (*)(Late (Late)))0, void (*)(int (*)(int)));
  EXPECT_TYPE((void (*)(const int, char[2][3]))0, void (*)(int, char (*)[3]));
  EXPECT(sizeof(int *[3]) == 24 && sizeof(int (*)[3]) == 8 && sizeof(int (*[2])(void)) == 16 && sizeof(char ([2])[3]) == 6);
  EXPECT((***twice)(1) == 2 && (&twice)(2) == 4);
}
