// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

struct Outer { char c; struct { int items[4]; } inner[3]; };
enum Colour { red };
#define COMPATIBLE __builtin_types_compatible_p

_Static_assert(COMPATIBLE(int, const int) && COMPATIBLE(int[], int[3]) && COMPATIBLE(enum Colour, unsigned), "");
_Static_assert(!COMPATIBLE(long, long long) && !COMPATIBLE(char *, const char *) && !COMPATIBLE(int[2], int *), "");
_Static_assert(COMPATIBLE(int (*)(), int (*)(int)) && !COMPATIBLE(int (*)(), int (*)(char)) && !COMPATIBLE(char, signed char), "");
_Static_assert(__builtin_offsetof(struct Outer, inner[2].items[1]) == 40, "");
_Static_assert(__builtin_constant_p(1 + 2) && __builtin_constant_p("text") && __builtin_constant_p(1.5), "");
_Static_assert(__builtin_classify_type(1) == 1 && __builtin_classify_type("") == 5 && __builtin_classify_type(1.0) == 8, "");
_Static_assert(__builtin_expect(3, 0) == 3 && __builtin_strlen("four") == 4 && __builtin_LINE() == __LINE__, "");
_Static_assert(__has_builtin(__builtin_choose_expr) && __has_builtin(__builtin_memcpy) && !__has_builtin(__builtin_no_such), "");

int variable;
static int in_initializer = __builtin_constant_p(variable) ? variable : -1;

int main(void) {
  int n = 0;
  __builtin_choose_expr(sizeof n == 4, n, note('x')) = 5;
  EXPECT_TYPE(__builtin_choose_expr(0, 1, (char)2), char);
  EXPECT(n == 5 && in_initializer == -1 && !__builtin_constant_p(note('x')) && !__builtin_constant_p(OPAQUE(1)));
  EXPECT(__builtin_expect(note('a'), 0) == 'a' && __builtin_expect_with_probability(n, 5, 0.9) == 5 && __builtin_unpredictable(n));
  __builtin_prefetch((note('b'), &n), 1, 3);
  __builtin_assume(n == 5);
  if (n != 5) __builtin_unreachable();
  EXPECT(__builtin_assume_aligned(&n, 4) == &n);
  EXPECT_TRACE("ab");
  EXPECT_TEXT(__builtin_FUNCTION(), "main");
  EXPECT_TEXT(__builtin_FILE(), __FILE__);
}
