// Arrays and string literals as sources, and records with no bytes at all.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

struct Empty {};
struct Name { char text[4]; };
static struct Empty pass(struct Empty e, int event) { return note(event), e; }
static int between(int a, struct Empty e, int b) { return a * 10 + b; }
static int last_of(int n, const int items[static n]) { return items[n - 1]; }

int main(void) {
  char generic[] = {_Generic(0, int: "abc")[1], __builtin_choose_expr(1, "xyz", 0)[2]};
  EXPECT(generic[0] == 'b' && generic[1] == 'z');
  EXPECT(sizeof _Generic(0, int: "abc") == 4 && sizeof __builtin_choose_expr(0, 0, (int[]){1, 2}) == 8);
  EXPECT(sizeof(1 ? "a" : "bc") == sizeof(char *) && sizeof *&"four" == 5 && (*&"four")[3] == 'r');
  EXPECT(last_of(3, (int[]){4, 5, 6}) == 6 && 2[(int[]){4, 5, 6}] == 6);
  EXPECT_TEXT(OPAQUE((char *)0) ?: (char[]){"fallback"}, "fallback");
  EXPECT_TEXT(({ "inner"; }), "inner");
  char own[] = "own";
  EXPECT((own ?: "other") == own);

  struct Name name = {"abc"}, copy;
  copy = name;
  name = (struct Name){"z"};
  EXPECT(copy.text[2] == 'c' && name.text[0] == 'z' && name.text[2] == 0);

  struct Empty e = {}, many[3];
  many[note('a') - 'a'] = e;
  e = OPAQUE(1) ? pass(e, 'b') : pass(e, 'x');
  (void)pass(pass(e, 'c'), 'd');
  EXPECT(between(1, pass(e, 'e'), 2) == 12 && sizeof many == 0);
  EXPECT_TRACE("abcde");
}
