// Name spaces, and where a typedef name stops being one.
// RUN: %minicc %s -w -o %t && %t
#include "../Inputs/check.h"

typedef int T;
struct T { T T; };
enum { a = 1, b = a + 1 };
static int x = 1;

static int parameter_hides(T T) { return T * 2; }
static int tag_in_parameters(struct Own { int n; } *p) { return sizeof(struct Own); }

int main(void) {
  { T T = sizeof(T); EXPECT(T * 2 == 8); }
  { unsigned T = 3; EXPECT((T) - 1 == 2); }
  { const T(y) = 4; EXPECT(y == 4 && (T)-1 < 0); }
  { enum { T = 5, U = T + 1 }; EXPECT(U == 6); }
  { struct { unsigned T : 3; const T : 3; } bits = {7}; EXPECT(bits.T == 7); }
  { enum { a = b + a }; EXPECT(a == 3); }
  { char x[sizeof x]; EXPECT(sizeof x == 4); }
  { struct T; struct Holder { struct T *p; } h; struct T { char c; }; EXPECT(sizeof *h.p == 1); }
  for (int T = 0; T < 1; T++) { int T = 9; }
  T after = 0;
  if (sizeof(enum { T = 1 })) after = T;
  T last = after;
  for (int x = 5; x; x = 0)
    if (!x) ;
  EXPECT(x == 1 && last == 1 && parameter_hides(2) == 4 && tag_in_parameters(0) == 4);
  goto T;
  EXPECT(0);
T:
  return (struct T){0}.T;
}
