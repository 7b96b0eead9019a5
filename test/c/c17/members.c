// Anonymous and flexible members, and enumerations.
// RUN: %minicc %s -w -o %t && %t
#include "../Inputs/check.h"
#include <stddef.h>
#include <stdlib.h>

struct Token {
  int kind;
  union { long number; struct { short line, column; unsigned flag : 1; }; };
  struct { char letter; };
  _Static_assert(sizeof(int) == 4, "among members");
};
struct Buffer { char used; double items[]; };
enum Plain { zero, five = 5, six, again = five, };
enum Signed { minus = -1 };
enum Wide { huge = 0x100000000 };

int main(void) {
  struct Token token = {1, .column = 3, 1, 'f'}, *p = &token;
  p->line = 2;
  EXPECT(token.number == 0x100030002 && offsetof(struct Token, column) == 10 && token.letter == 'f');
  EXPECT_TYPE(&((volatile struct Token *)p)->line, volatile short *);

  struct Buffer *buffer = malloc(offsetof(struct Buffer, items[OPAQUE(3)]));
  buffer->items[2] = 2.5;
  EXPECT(sizeof *buffer == 8 && *(buffer->items + 2) == 2.5 && offsetof(struct Buffer, items[3]) == 32);
  free(buffer);

  EXPECT(six == 6 && again == 5 && (enum Plain)-1 > 0 && (enum Signed)-1 < 0 && sizeof(enum Wide) == 8);
  EXPECT_TYPE(zero, int);
  EXPECT_TYPE((enum Plain)0, unsigned);
  EXPECT_TYPE(huge, unsigned long);
}
