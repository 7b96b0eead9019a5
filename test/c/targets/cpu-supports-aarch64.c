// REQUIRES: aarch64
// RUN: %minicc %s -o %t && %t
#include <sys/auxv.h>

#if __has_builtin(__builtin_cpu_is) || !__has_builtin(__builtin_cpu_supports)
#error
#endif

__attribute__((target_clones("dotprod+sha3", "default"))) int twice(int x) { return 2 * x; }

int main(void) {
  unsigned long first = getauxval(AT_HWCAP), second = getauxval(AT_HWCAP2);
  int both = first & HWCAP_CRC32 && second & HWCAP2_SVE2;
  return !__builtin_cpu_supports("simd") || __builtin_cpu_supports("crc+sve2") != both ||
         __builtin_cpu_supports("dotprod") != !!(first & HWCAP_ASIMDDP) ||
         __builtin_cpu_supports("mops") != (second >> 43 & 1) || twice(4) != 8;
}
