// The IR follows the text of an initializer and not the size of the object.
// RUN: %minicc -w %s -o %t.ll && find %t.ll -size -40k | count 1
// RUN: %minicc -w %s -o %t && %t
#include "../Inputs/check.h"

struct Point { int x, y; };
static char sparse[1 << 24] = {[5] = 1, [1 << 23] = 2};
static struct Point zero_range[1 << 22] = {[0 ... (1 << 22) - 1] = {0, 0}};
static struct { int head; char text[1 << 22]; int tail; } framed = {1, "text", 2};

int main(void) {
  int local[1 << 18] = {[7] = 1, [1 << 17] = OPAQUE(2)};
  struct Point filled[1 << 17] = {[0 ... (1 << 17) - 1] = {3, 4}, [100].y = 5};
  short grid[512][512] = {[0 ... 511][1 ... 510] = 6};
  EXPECT(sparse[5] == 1 && sparse[1 << 23] == 2 && sparse[OPAQUE(6)] == 0 && zero_range[OPAQUE(99)].y == 0);
  EXPECT(framed.text[3] == 't' && framed.tail == 2);
  EXPECT(local[7] == 1 && local[1 << 17] == 2 && local[(1 << 18) - 1] == 0);
  EXPECT(filled[100].x == 3 && filled[100].y == 5 && filled[(1 << 17) - 1].y == 4);
  EXPECT(grid[511][510] == 6 && grid[511][511] == 0 && grid[300][0] == 0);
}
