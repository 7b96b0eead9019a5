// REQUIRES: x86_64
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 -fPIC -shared %s -o %t.so
#include <cpuid.h>

int main(void) {
  unsigned a, b, c, d;
  __builtin_cpu_init();
  __cpuid(0, a, b, c, d);
  if (__builtin_cpu_is("intel") != (b == 0x756e6547) || __builtin_cpu_is("amd") != (b == 0x68747541))
    return 1;
  __cpuid(1, a, b, c, d);
  if (__builtin_cpu_supports("ssse3") != (c >> 9 & 1) || __builtin_cpu_supports("movbe") != (c >> 22 & 1))
    return 2;
  __cpuid(0x80000001, a, b, c, d);
  if (__builtin_cpu_supports("xop") != (c >> 11 & 1) || __builtin_cpu_supports("tbm") != (c >> 21 & 1))
    return 3;
  return !__builtin_cpu_supports("sse2") || !__builtin_cpu_supports("x86-64") || __builtin_cpu_is("knl");
}
