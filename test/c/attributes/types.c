// mode, may_alias, and the places where an attribute may stand.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

typedef int Byte __attribute__((mode(QI)));
typedef unsigned Half __attribute__((__mode__(__HI__)));
typedef int Word __attribute__((mode(word)));
typedef unsigned Address __attribute__((mode(pointer)));
typedef unsigned Wide __attribute__((mode(TI)));
typedef float Double __attribute__((mode(DF)));
typedef float Extended __attribute__((mode(XF)));
typedef _Complex float Pair __attribute__((mode(DC)));
EXPECT_TYPE((Byte)0, signed char);
EXPECT_TYPE((Half)0, unsigned short);
EXPECT_TYPE((Word)0, long);
EXPECT_TYPE((Address)0, unsigned long);
EXPECT_TYPE((Wide)0, unsigned __int128);
EXPECT_TYPE((Double)0, double);
EXPECT_TYPE((Extended)0, long double);
EXPECT_TYPE((Pair)0, _Complex double);

#define UNUSED __attribute__((unused))
UNUSED static UNUSED int UNUSED *UNUSED const UNUSED first UNUSED, UNUSED (UNUSED *second)(UNUSED int a UNUSED) UNUSED;
enum UNUSED Tagged { enumerator UNUSED = 1 } UNUSED;
__attribute__(()) __attribute__((, const, nothrow, warn_unused_result,)) __attribute((cold)) int hints(int);
void *allocate(int, const char *, ...) __attribute__((malloc, alloc_size(1), nonnull(2), format(printf, 2, 3), returns_nonnull));

typedef int __attribute__((may_alias)) AnyInt;
static __attribute__((noinline)) float overwrite(float *f, AnyInt *i) { return *f = 1, *i = 0, *f; }

int main(void) {
  int narrow __attribute__((mode(QI))) = OPAQUE(257);
  float f;
  EXPECT(narrow == 1 && sizeof narrow == 1 && overwrite(&f, (AnyInt *)&f) == 0);
  switch (narrow) {
  case 1: narrow = 0; __attribute__((fallthrough));
  default: return narrow;
  }
}
