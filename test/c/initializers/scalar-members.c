// Members of every scalar kind are converted as if by assignment.
// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

typedef int Lanes __attribute__((vector_size(16)));
struct All {
  _Bool b; char c; float f; long double e; __int128 w; _Complex float z; _Atomic int a; Lanes v; Narrowest h;
  Binary128 q; _BitInt(70) i; void *p;
};
#define VALUES(V) {V(0.1), V(321), V(16777217), V(0.1), V(-1), V(2), V(3.9), {1, V(2)}, V(0.5), V(0.1L), V(-5), 0}
#define RIGHT \
  (x.b == 1 && x.c == 65 && x.f == 16777216 && x.e == 0.1 && x.w >> 100 == -1 && x.z == 2 && x.a == 3 && \
   x.v[1] == 2 && x.v[3] == 0 && x.h == 0.5 && x.q == 0.1L && x.i == -5 && !x.p)

int main(void) {
  BOTH(RIGHT, struct All x = VALUES())
  AUTOMATIC(RIGHT, struct All x = VALUES(OPAQUE))
  BOTH(__builtin_signbit(x[0]) && !__builtin_signbit(x[1]), double x[50] = {-0.0})
  BOTH(__real__ x == 1 && __imag__ x == 2, _Complex double x = {1, 2})
  BOTH(INTS(1, 2, 3, 4, 5, 0, 0, 0), Lanes x[] = {1, 2, 3, 4, 5})
  AUTOMATIC(INTS(4, 5, 9), struct { int a, b, c; } x = {4, x.a + 1, x.a + x.b})
}
