// A file that includes all of NEON, and uses a little of it.

#include <arm_neon.h>
#include <stddef.h>

// Turns pixels of three bytes to grey, sixteen at a time.
void to_grey(uint8_t *grey, const uint8_t *pixels, size_t count) {
  for (size_t i = 0; i + 16 <= count; i += 16) {
    uint8x16x3_t colours = vld3q_u8(pixels + 3 * i);
    uint8x16_t outer = vrhaddq_u8(colours.val[0], colours.val[2]);
    vst1q_u8(grey + i, vrhaddq_u8(outer, colours.val[1]));
  }
}

float dot_product(const float *a, const float *b, size_t count) {
  float32x4_t sums = vdupq_n_f32(0);
  for (size_t i = 0; i + 4 <= count; i += 4)
    sums = vfmaq_f32(sums, vld1q_f32(a + i), vld1q_f32(b + i));
  return vaddvq_f32(sums);
}

// Returns four bits for each byte that is the one wanted.
uint64_t matches(const uint8_t *bytes, uint8_t wanted) {
  uint8x16_t equal = vceqq_u8(vld1q_u8(bytes), vdupq_n_u8(wanted));
  return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(equal), 4)), 0);
}
