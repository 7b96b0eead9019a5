// Comparisons whose result is fixed, or is not that of arithmetic.
// RUN: %verify %s -Wall -Wextra -Wtype-limits -Wfloat-equal --target=x86_64-linux-gnu
#include <limits.h>
#include <math.h>
#include <stddef.h>
#define EQUAL(a, b) ((a) == (b))
#define IF_ANY(p) ((p) ? 1 : 0)
enum fruit { APPLE, PEAR };
enum tool { SAW, AXE };
struct named { char name[8]; unsigned wide : 31; int *next; };
extern int maybe(void) __attribute__((weak));
void use(long);
int table[4], other[4];

void mistakes(int i, unsigned u, unsigned char c, float f, char *s, enum fruit e, struct named *n) {
  use(i == i); // warning: [-Wtautological-compare]
  use(n->next != n->next); // warning: [-Wtautological-compare]
  use(c == 256); // warning: [-Wtautological-constant-out-of-range-compare]
  use(-1 < c); // warning: [-Wtautological-constant-out-of-range-compare]
  use((i < 1) <= 1); // warning: [-Wtautological-constant-compare]
  use(u >= 0); // warning: [-Wtautological-unsigned-zero-compare]
  use(e < 0); // warning: [-Wtautological-unsigned-enum-zero-compare]
  use(c <= 255); // warning: [-Wtautological-type-limit-compare]
  if (i < 1 && i > 5) use(0); // warning: [-Wtautological-overlap-compare]
  if (i != 1 || i != 2) use(0); // warning: [-Wtautological-overlap-compare]
  if ((i & 8) == 4) use(0); // warning: [-Wtautological-bitwise-compare]
  if (i | 4) use(0); // warning: [-Wtautological-bitwise-compare]
  if (i && !i) use(0); // warning: [-Wtautological-negation-compare]
  use(&i == NULL); // warning: [-Wtautological-pointer-compare]
  use(n->name != NULL); // warning: [-Wtautological-pointer-compare]
  if (use) use(0); // warning: [-Wpointer-bool-conversion]
  if (!n->name) use(0); // warning: [-Wpointer-bool-conversion]
  use(s == '\0'); // warning: [-Wpointer-compare]
  use(e == SAW); // warning: [-Wenum-compare]
  use(f == 0.1); // warning: [-Wliteral-range]
  use(f == 0.1f); // warning: [-Wfloat-equal]
  use(f != i); // warning: [-Wfloat-equal]
  use(i < u); // warning: [-Wsign-compare]
  use(u == -1); // warning: [-Wsign-compare]
  use(i / 2 < u); // warning: [-Wsign-compare]
}

__attribute__((nonnull)) void promised(int *p, int *q) {
  if (p) use(0); // warning: [-Wpointer-bool-conversion]
  q = 0;
  if (q) use(0);
}

void meant(int i, unsigned u, unsigned char c, float f, enum fruit e, struct named *n) {
  use(EQUAL(i, i));
  use(f != f);
  use(c == 255);
  use(c <= UCHAR_MAX);
  use(n->wide <= 512);
  if (i > 1 && i < 5) use(0);
  if (i < 1 || i > 5) use(0);
  if ((i & 12) == 4) use(0);
  if (maybe) use(0);
  use(IF_ANY(table));
  use(n->next == NULL);
  use(e == PEAR);
  use(f == 0.5 || f == INFINITY || floor(f) == f);
  use((i & 0xff) < u);
  use(i == (int)(u >> 1));
  use((unsigned)i < u);
}
