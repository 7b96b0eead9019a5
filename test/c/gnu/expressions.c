// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

#define MAX(a, b) ({ __auto_type left = (a); __auto_type right = (b); left > right ? left : right; })
struct Header { int length; char data[0]; };
union Number { int i; double d; };
__extension__ typedef long long Long;
;

static int leaves_early(int n) { return 1 + ({ if (n) return 10; 2; }); }
static int *_Nullable maybe(int *_Nonnull p, int *_Null_unspecified q, int items[_Nonnull]) { return p; }
static void returns_void(void) { return (void)note('v'); }

int main(void) {
  int a$b = 1, $ = 2, items[3] = {0};
  EXPECT(MAX(a$b++, 0.5) == 1 && MAX(MAX(1, 5), $) == 5 && a$b == 2 && leaves_early(1) == 10 && leaves_early(0) == 3);
  EXPECT(sizeof({ items; }) == sizeof(int *) && sizeof({ (char)1; }) == 1 && ({ 1; 2;; 3; }) == 3);
  ({});
  for (int i = 0; i < 3; i++) items[i] = 1 + ({ if (i == 1) continue; i; });
  EXPECT(items[1] == 0 && items[2] == 3);

  EXPECT((note('a') ?: 0) == 'a' && (OPAQUE(0) ?: 2.5) == 2.5 && (OPAQUE(-1) ?: 0ul) == -1ul && (OPAQUE(0.5) ?: 1) == 0.5);
  OPAQUE(1) ? returns_void() : 0;
  EXPECT_TRACE("av");

  void *p = items;
  EXPECT(p + 4 == items + 1 && ++p - (void *)items == 1 && (p += 3) == &items[1] && sizeof(void) == 1 && sizeof main == 1);
  EXPECT((char *)(main + 1) - (char *)main == 1 && maybe(items, 0, items) == items);
  EXPECT(sizeof(struct Header) == 4 && ((struct Header *)items)->data[4] == 3 && sizeof(int[0]) == 0);
  EXPECT(((union Number)2.5).d == 2.5 && ((union Number)3).i == 3 && '\e' == 27 && 0b11 == 3 && __extension__ 1 == 1);
  EXPECT(__alignof__(double) == 8 && __alignof items == 4 && __alignof__ *items == 4);
  EXPECT_TEXT(__FUNCTION__, "main");
  EXPECT_TEXT(__PRETTY_FUNCTION__, "int main(void)");

  __const__ __volatile__ __signed__ char spelled = -1;
  const __auto_type decayed = items;
  typeof(spelled) *same = &spelled;
  EXPECT_TYPE(&decayed, int *const *);
  EXPECT_TYPE(same, const volatile signed char *);

  // A size that folds, though it is no integer constant expression.
  static char folded[(int)(2.5 * 2) + (long)&((struct Header *)0)->data];
  EXPECT(sizeof folded == 9);
}
