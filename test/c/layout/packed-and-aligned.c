// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"
#include <stddef.h>

#define LAYOUT(T, size, alignment, offset) \
  _Static_assert(sizeof(T) == size && _Alignof(T) == alignment && offsetof(T, m) == offset, #T)
#define PACKED __attribute__((packed))
#define ALIGNED(n) __attribute__((aligned(n)))

typedef int Loose ALIGNED(1);
typedef int Strict ALIGNED(16);
struct Inner { char c; int i; };

struct PACKED A { char c; long m; };                        LAYOUT(struct A, 9, 1, 1);
struct B { char c; long m; } PACKED ALIGNED(4);             LAYOUT(struct B, 12, 4, 1);
struct C { char c; long m PACKED; short s; };               LAYOUT(struct C, 12, 2, 1);
struct D { char c; int m ALIGNED(2); };                     LAYOUT(struct D, 8, 4, 4);
struct PACKED E { char c; int m ALIGNED(2); };              LAYOUT(struct E, 6, 2, 2);
struct F { char c; Loose m; };                              LAYOUT(struct F, 5, 1, 1);
struct G { char c; Strict m; };                             LAYOUT(struct G, 32, 16, 16);
struct PACKED H { char c; Strict m; };                      LAYOUT(struct H, 5, 1, 1);
struct PACKED I { char c; struct Inner m; };                LAYOUT(struct I, 9, 1, 1);
struct J { char c; _Alignas(double) _Alignas(2) char m; };  LAYOUT(struct J, 16, 8, 8);
struct K { char m; } __attribute__((aligned));              LAYOUT(struct K, 16, 16, 0);
struct L { char c; ALIGNED(8) char n, m; };                 LAYOUT(struct L, 24, 8, 16);
struct M { char c, n ALIGNED(8), m; };                      LAYOUT(struct M, 16, 8, 9);
struct N { char c; long m[]; };                             LAYOUT(struct N, 8, 8, 8);
struct O { char c; long m[0]; char d; };                    LAYOUT(struct O, 16, 8, 8);
struct P { char c; struct {} m; };                          LAYOUT(struct P, 1, 1, 1);
struct Q { char c; __int128 m; };                           LAYOUT(struct Q, 32, 16, 16);
union PACKED R { char c[5]; int m; };                       LAYOUT(union R, 5, 1, 0);
typedef struct { char m; } S ALIGNED(8);                    LAYOUT(S, 1, 8, 0);
typedef struct { char m; } ALIGNED(8) T;                    LAYOUT(T, 8, 8, 0);
struct U { char c; _Atomic struct { char x[3]; } m; };      LAYOUT(struct U, 8, 4, 4);

enum PACKED Byte { byte = 255 };
enum PACKED Half { half = -129 };
_Static_assert(sizeof(enum Byte) == 1 && sizeof(enum Half) == 2, "packed enumerations");

// An aligned vector move would fault on these members.
typedef float Lanes __attribute__((vector_size(16)));
struct Vectors { Lanes items[2]; };
struct PACKED Skewed { char c; Lanes lanes; struct Vectors inner; __int128 wide; };
static __attribute__((noinline)) struct Vectors update(struct Skewed *p, int i) {
  p->lanes += p->inner.items[i];
  p->inner = (struct Vectors){{p->lanes, p->lanes}};
  p->wide = 0;
  return p->inner;
}

static char global ALIGNED(4096);

int main(void) {
  _Alignas(16) struct Skewed skewed = {1, {1, 2, 3, 4}, {{{0}, {10, 10, 10, 10}}}, 5};
  EXPECT(update(&skewed, OPAQUE(1)).items[0][3] == 14 && skewed.wide == 0);

  static _Alignas(256) char kept;
  static _Thread_local _Alignas(128) char own;
  char local ALIGNED(128), variable[OPAQUE(3)] ALIGNED(64);
  Strict strict;
  EXPECT(is_aligned(&global, 4096) && is_aligned(&kept, 256) && is_aligned(&own, 128) && is_aligned(&local, 128));
  EXPECT(is_aligned(variable, 64) && is_aligned(&strict, 16) && is_aligned(&(struct K){0}, 16));
  EXPECT(__alignof__(local) == 128 && __alignof__(skewed.lanes) == 1);
}
