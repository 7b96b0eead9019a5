// REQUIRES: x86_64
// RUN: %minicc -fbackend=native %s -o %t && %t
// RUN: not %minicc -fbackend=native -DNARROWER -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: %minicc -DNARROWER %s -o %t && %t

int main(void) {
  unsigned word = 0x01020304, swapped;
  unsigned long wide = 0x0102030405060708;
  __asm__("bswap %0" : "=r"(swapped) : "0"(word));
  __asm__ volatile("bswapq %q0" : "+r"(wide) : : "cc");
  if (swapped != 0x04030201 || wide != 0x0807060504030201)
    return 1;
#ifdef NARROWER
  // CHECK: :[[@LINE+1]]:3: error: assembly text needs LLVM
  __asm__("bswap %k0" : "+r"(wide));
  return wide != 0x01020304;
#endif
}
