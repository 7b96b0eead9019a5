// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang %s -o %t -lm && %t
#include "../Inputs/check.h"

#define EXTENDED(lane, count) typedef lane lane##count __attribute__((ext_vector_type(count)))
EXTENDED(float, 2); EXTENDED(float, 3); EXTENDED(float, 4);
EXTENDED(int, 2); EXTENDED(int, 3); EXTENDED(int, 4);
EXTENDED(short, 16);
typedef int plain __attribute__((vector_size(16)));

#define LANES(got, ...) ({ \
    __typeof__(got) x = got, y = {__VA_ARGS__}; \
    for (unsigned i = 0; i < __builtin_vectorelements(x); i++) EXPECT(x[i] == y[i]); \
  })

_Static_assert(sizeof(float3) == 16 && _Alignof(float3) == 16 && sizeof(short16) == 32, "");
_Static_assert(__builtin_types_compatible_p(int4, plain), "");

static float4 splatted = 2, joined = {1, 2, 3, 4};
static struct { int3 position; } things[2];

__attribute__((noinline)) static float3 cross(float3 a, float3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
static int2 pair(int event) { return (int2){note(event), -event}; }

static void reading(void) {
  int4 v = {1, 2, 3, 4};
  const int4 *p = &v;
  short16 wide = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  EXPECT_TYPE(v.x, int); EXPECT_TYPE(v.xy, int2); EXPECT_TYPE(v.rgb, int3); EXPECT_TYPE(v.xyz.hi, int2);
  EXPECT(v.x == 1 && v.a == 4 && p->s2 == 3 && wide.sF == 15 && wide.hi.odd.lo.y == 11 && (v + v).w == 8);
  LANES(v.wzyx, 4, 3, 2, 1);
  LANES(p->xxy, 1, 1, 2);
  LANES(v.even, 1, 3);
  LANES(wide.s0aB, 0, 10, 11);
  EXPECT(v.wzy[OPAQUE(1)] == 3);
  LANES(cross((float3){1, 0, 0}, (float3){0, 1, 0}), 0, 0, 1);
  LANES(splatted + joined, 3, 4, 5, 6);
  LANES(pair('a').yxx, -'a', 'a', 'a');
  EXPECT_TRACE("a");
}

static void writing(void) {
  int4 v = 0;
  v.x = 1;
  LANES(v.wz = ((int2){4, 3}), 4, 3);
  v.xy = v.yx;
  LANES(v, 0, 1, 3, 4);
  v.hi += 10;
  v.odd.y *= 2;
#ifdef __minicc__
  v.zx[1] = 5; // clang counts on from z
#else
  v.x = 5;
#endif
  LANES(v, 5, 1, 13, 28);
  LANES(v.yw += 1, 2, 29);
  v.wzy.lo = 9;
  LANES(v, 5, 2, 9, 9);
  int i = 0;
  things[i++].position.zx -= pair('b');
  EXPECT(i == 1);
  LANES(things[0].position, 'b', 0, -'b');
  EXPECT_TRACE("b");
  static _Alignas(16) struct __attribute__((packed)) { char first; float4 f; } packed;
  OPAQUE(&packed)->f.wx += 2;
  LANES(packed.f, 2, 0, 0, 2);
}

static void computing(void) {
  int4 v = {0, 2, -3, 4};
  float4 f = (float4)OPAQUE(3);
  plain other = v;
  EXPECT_TYPE(f < 1, int4);
  LANES(f / 2, 1.5, 1.5, 1.5, 1.5);
  LANES((other + v).wzyx, 8, -6, 4, 0);
  LANES(!v, -1, 0, 0, 0);
  LANES(v && v.wzyx, 0, -1, -1, 0);
  LANES(v || (int4){0}, 0, -1, -1, -1);
  LANES(v > 0 ? f : -f, -3, 3, -3, 3);
  LANES(v ? 1 : 2, 2, 2, 1, 2);
  LANES(v << 1, 0, 4, -6, 8);
  LANES(__builtin_convertvector(v, float4).zw, -3, 4);
  LANES(__builtin_shufflevector(v, v, 3, 5).yx, 2, 4);
  LANES(((int4)f).xy, 0x40400000, 0x40400000);
}

// A number fills a whole vector, where for any other kind it would be the first lane.
static void filling(void) {
  static struct { float4 v; int n; } fixed = {1, 2};
  struct { float4 v; int n; } named = {.v = OPAQUE(3), 4}, braced = {{5}};
  int2 pairs[] = {1, 2, 3};
  LANES(fixed.v, 1, 1, 1, 1);
  LANES(named.v, 3, 3, 3, 3);
  LANES(braced.v, 5, 0, 0, 0);
  LANES(pairs[2], 3, 3);
  EXPECT(fixed.n == 2 && named.n == 4 && sizeof pairs == 24);

  _Bool yes = OPAQUE(1);
  int2 mask = yes;
  LANES(mask, -1, -1);
  LANES((float2)(_Bool)1, -1, -1);
  LANES(pairs[0] + yes, 2, 2);
  LANES(yes ? yes : mask, 1, 1);
}

int main(void) {
  filling();
  reading();
  writing();
  computing();
}
