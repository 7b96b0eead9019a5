// cpuid.h reports what clang's does.
// REQUIRES: x86_64
// RUN: %clang %s -o %t.clang && %t.clang > %t.expected
// RUN: %minicc %s -o %t && %t | diff %t.expected -
// RUN: %minicc -O2 %s -o %t && %t | diff %t.expected -
#include <cpuid.h>
#include <stdio.h>

int main(int argc, char **argv) {
  _Alignas(64) unsigned r[4]; // with the array below, this makes rbx the frame's base pointer
  volatile char sized_at_run_time[argc];
  sized_at_run_time[0] = 1;
  __cpuid(0, r[0], r[1], r[3], r[2]);
  printf("%u %.12s %d\n", r[0], (char *)&r[1], sized_at_run_time[0]);
  printf("%x %x\n", __get_cpuid_max(0, &r[1]), __get_cpuid_max(0x80000000, 0));
  printf("%d %d\n", r[1] == signature_INTEL_ebx, r[1] == signature_AMD_ebx);
  int found = __get_cpuid(1, &r[0], &r[1], &r[2], &r[3]);
  printf("%d %x %x\n", found, r[3] & (bit_SSE | bit_SSE2 | bit_MMX), r[2] & (bit_SSE4_2 | bit_AES | bit_AVX));
  found = __get_cpuid_count(7, 0, &r[0], &r[1], &r[2], &r[3]);
  printf("%d %x\n", found, found ? r[1] & (bit_AVX2 | bit_BMI2) : 0);
  printf("%d\n", __get_cpuid(0x7fffffff, &r[0], &r[1], &r[2], &r[3]));
}
