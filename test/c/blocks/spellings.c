// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

struct Small { int a; float b; };
struct Large { long items[6]; };
typedef int (^Unary)(int);
typedef int Function(int);

static int apply(int (^f)(int), int x) { return f(x); }
static int apply_abstract(int (^)(int), int);
static int apply_abstract(Unary f, int x) { return f(x); }
static int (^doubler(void))(int) { return ^(int x) { return 2 * x; }; }
static int plain(int x) { return -x; }

int main(void) {
  int k = 3;
  // No parameter list, a result written or inferred, and declarators around them.
  EXPECT(^{ return k; }() == 3 && ^(void) { return k; }() == 3 && ^() { return k; }() == 3);
  EXPECT(^int { return 1.9; }() == 1 && ^double(int x) { return x / 2; }(5) == 2 && ^unsigned char { return k + 256; }() == 3);
  EXPECT(^const char *(int i) { return "abc" + i; }(1)[0] == 'b' && ^char * { return "abc"; }()[2] == 'c');
  EXPECT(^int (*(void))(int) { return plain; }()(4) == -4 && ^Unary(int unused) { return doubler(); }(0)(4) == 8);
  EXPECT(^int (^(void))(int) { return doubler(); }()(5) == 10 && ^__typeof__(k)(int x) { return x; }(6) == 6);
  EXPECT(^__attribute__((noinline)) int (int x) { return x; }(7) == 7 && ^(int x) __attribute__((noinline)) { return x; }(8) == 8);
  ^{}();
  ^void { return; }();
  ^{ return (void)note('v'); }();
  EXPECT_TRACE("v");

  // An inferred result is the returned value's type, decayed and unqualified, not promoted.
  const short narrow = 1;
  EXPECT_TYPE(^{ return narrow; }, short (^)(void));
  EXPECT_TYPE(^{ return 'a'; }, int (^)(void));
  EXPECT_TYPE(^{ return 1.0f; }, float (^)(void));
  EXPECT_TYPE(^{ return "a"; }, char *(^)(void));
  EXPECT_TYPE(^{ return plain; }, Function *(^)(void));
  EXPECT_TYPE(^{ if (k) return; }, void (^)(void));
  EXPECT_TYPE(^{ ^{ return 1; }(); }, void (^)(void));
  EXPECT_TYPE(^(int a[], int f(int)) { return k < 1; }, int (^)(int *, Function *));

  // Parameters and results of each class.
  struct Small small = ^(struct Small s) { return (struct Small){s.a + k, s.b * 2}; }((struct Small){1, 2});
  struct Large large = ^struct Large(int i, struct Large l) { return l.items[i] = k, l; }(5, (struct Large){{9}});
  EXPECT(small.a == 4 && small.b == 4 && large.items[0] == 9 && large.items[5] == 3);
  EXPECT(^(long double x, _Complex float z, __int128 w) { return x + z + w + k; }(1, 2, 4) == 10);
  EXPECT(^(char c, float f) { return c + f; }(OPAQUE(257), 1) == 2);
  EXPECT(^(int n, int rows[][n]) { return rows[1][1]; }(2, (int[][2]){{1, 2}, {3, 4}}) == 4);
  double (^sum)(int, ...) = ^(int count, ...) {
    va_list rest;
    va_start(rest, count);
    double total = k;
    while (count--) total += va_arg(rest, double), total += va_arg(rest, struct Small).a;
    va_end(rest);
    return total;
  };
  EXPECT(sum(2, 0.5f, small, 1.5, small) == 13);

  // Block types in declarations.
  Function ^from_typedef = doubler(), ^const fixed = from_typedef, ^*indirect = &from_typedef;
  int (^unprototyped)() = ^(int x) { return x + k; };
  __auto_type deduced = ^(int x) { return x * k; };
  EXPECT(apply(fixed, 1) + apply_abstract(*indirect, 2) + unprototyped((char)1) + deduced(2) == 16);
  EXPECT(sizeof(Unary) == sizeof(void *) && sizeof ^{} == 8 && _Alignof(void (^)(void)) == 8);
  EXPECT((k ^ ^{ return 1; }()) == 2);
}
