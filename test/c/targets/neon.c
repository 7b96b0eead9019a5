// What test/intrinsics does not reach: the intrinsics among the rest of the language.
// REQUIRES: aarch64
// RUN: %minicc -Wall -Wextra -pedantic -Werror -std=c99 %s -o %t && %t
// RUN: %minicc -O2 -g %s -o %t && %t
// RUN: %minicc -O2 -frounding-math -ffp-contract=off -DUNFUSED %s -o %t -lm && %t
#define uint8 "a program's own macro"
#include <arm_acle.h>
#include <arm_neon.h>
#include <assert.h>

#if !__ARM_NEON || __ARM_ACLE < 200 || defined __ARM_FEATURE_CRC32
#error
#endif

static int calls;
static const uint8_t *counted(const uint8_t *bytes) { return calls++, bytes; }

__attribute__((target("crc"))) static uint32_t checksum(const char *text) {
  uint32_t sum = ~0u;
  while (*text)
    sum = __crc32b(sum, (uint8_t)*text++);
  return ~sum;
}

static void tuples(void) {
  uint8_t pixels[49], swapped[48];
  for (int i = 0; i < 49; i++)
    pixels[i] = (uint8_t)i;
  uint8x16x3_t planes = vld3q_u8(counted(pixels + 1));
  vst3q_u8(swapped, (uint8x16x3_t){{planes.val[2], planes.val[1], planes.val[0]}});
  assert(calls == 1 && swapped[0] == 3 && swapped[47] == 46);
  planes = vld3q_lane_u8(pixels + 40, planes, 15);
  assert(planes.val[1][15] == 41 && planes.val[1][0] == 2);
  assert(vzipq_u8(planes.val[0], planes.val[1]).val[1][1] == 26);
  if (0)
    vst2q_u8(swapped, vuzpq_u8(planes.val[0], planes.val[1]));
}

static void floats(void) {
  volatile float tiny = 0x1p-13f;
  float32x2_t sum = vmla_n_f32(vdup_n_f32(-1), vdup_n_f32(1 + tiny), 1 - tiny);
#ifdef UNFUSED
  assert(sum[0] == 0);
#else
  assert(sum[0] == -0x1p-26f);
#endif
  assert(vfma_n_f32(vdup_n_f32(-1), vdup_n_f32(1 + tiny), 1 - tiny)[1] == -0x1p-26f);
  assert(vcvt_f32_f16(vcvt_f16_f32(vrndnq_f32(vcvtq_f32_u32(vdupq_n_u32(2049)))))[3] == 2048);
}

static void registers(void) {
  uint64_t control = __arm_rsr64("fpcr");
  __arm_wsr("fpcr", 3 << 22);
  assert(__arm_rsr("fpcr") == 3 << 22 && __arm_rsrf("fpcr") == 0x1.8p-126f);
  __arm_wsr64("fpcr", control);
  assert(__arm_rsrp("tpidr_el0") == __builtin_thread_pointer() && __chkfeat(0) == 0);
  uint32_t word = 1;
  assert(__swp(2, &word) == 1 && word == 2);
}

int main(void) {
  enum { LAST = 3 };
  int32x4_t (*add)(int32x4_t, int32x4_t) = vaddq_s32;
  assert(vgetq_lane_s32(add(vdupq_n_s32(2), (int32x4_t){1, 2, 3, 4}), LAST) == 6);
  assert(checksum("123456789") == 0xcbf43926);
  assert(vqshlub_n_s8(127, 1) == 254); // unsigned, as the ACLE says; clang's is signed
  tuples();
  floats();
  registers();
}
