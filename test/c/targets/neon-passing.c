// Vectors and tuples pass between minicc's code and gcc's or clang's, in registers and once those run out.
// REQUIRES: aarch64
// RUN: %minicc -c -DCALLEE %s -o %t.callee.o && %minicc -c %s -o %t.caller.o
// RUN: %clang %s %t.callee.o -o %t && %t
// RUN: %clang -DCALLEE %s %t.caller.o -o %t && %t
// RUN: %gcc %s %t.callee.o -o %t && %t
// RUN: %gcc -DCALLEE %s %t.caller.o -o %t && %t
#include <arm_neon.h>
#include <stdarg.h>

uint8x16x4_t gather(float64x1_t a, int16x4x3_t b, float16x8x2_t c, uint8x16x4_t d, poly64x1_t e, poly128_t f, ...)
#ifdef CALLEE
{
  va_list list;
  va_start(list, f);
  float32x2x2_t g = va_arg(list, float32x2x2_t);
  uint64x2_t h = va_arg(list, uint64x2_t);
  va_end(list);
  d.val[0] = (uint8x16_t){a[0], b.val[2][3], c.val[1][7], e[0], f >> 64, g.val[1][1], h[1]};
  return d;
}
#else
;

int main(void) {
  int16x4x3_t b = {{{0}, {0}, {0, 0, 0, 2}}};
  float16x8x2_t c = {{{0}, {0, 0, 0, 0, 0, 0, 0, 3}}};
  uint8x16x4_t d = {{{0}, {0}, {0}, {0, 8}}};
  float32x2x2_t g = {{{0}, {0, 6}}};
  d = gather((float64x1_t){1}, b, c, d, (poly64x1_t){4}, (poly128_t)5 << 64, g, (uint64x2_t){0, 7});
  return vgetq_lane_u64(vreinterpretq_u64_u8(d.val[0]), 0) != 0x07060504030201 || d.val[3][1] != 8;
}
#endif
