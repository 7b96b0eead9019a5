/* The intrinsics of the baseline x86-64 processor: MMX, SSE, SSE2, and the
 * instructions on general registers, which are defined here. */
#ifndef __IMMINTRIN_H
#define __IMMINTRIN_H

#include <emmintrin.h>

/* ---- Bits and bytes. A scan of zero has no defined result. ---- */

__SIMD int __bsfd(int __a) { return __builtin_ctz((unsigned)__a); }
__SIMD int __bsrd(int __a) { return 31 - __builtin_clz((unsigned)__a); }
__SIMD int __bsfq(long long __a) { return __builtin_ctzll((unsigned long long)__a); }
__SIMD int __bsrq(long long __a) { return 63 - __builtin_clzll((unsigned long long)__a); }
__SIMD int __bswapd(int __a) { return (int)__builtin_bswap32((unsigned)__a); }
__SIMD long long __bswapq(long long __a) { return (long long)__builtin_bswap64((unsigned long long)__a); }
__SIMD int __popcntd(unsigned __a) { return __builtin_popcount(__a); }
__SIMD long long __popcntq(unsigned long long __a) { return __builtin_popcountll(__a); }
__SIMD int _bswap(int __a) { return __bswapd(__a); }
#define _bit_scan_forward(a) __bsfd(a)
#define _bit_scan_reverse(a) __bsrd(a)
#define _bswap64(a) __bswapq(a)
#define _popcnt32(a) __popcntd(a)
#define _popcnt64(a) __popcntq(a)

#define __SIMD_ROTATE(type, left, right, mask) \
  __SIMD type left(type __a, int __count) { return (type)(__a << (__count & mask) | __a >> (-(unsigned)__count & mask)); } \
  __SIMD type right(type __a, int __count) { return (type)(__a >> (__count & mask) | __a << (-(unsigned)__count & mask)); }
__SIMD_ROTATE(unsigned char, __rolb, __rorb, 7)
__SIMD_ROTATE(unsigned short, __rolw, __rorw, 15)
__SIMD_ROTATE(unsigned, __rold, __rord, 31)
__SIMD_ROTATE(unsigned long long, __rolq, __rorq, 63)
#define _rotwl(a, count) __rolw((a), (count))
#define _rotwr(a, count) __rorw((a), (count))
#define _rotl(a, count) __rold((a), (count))
#define _rotr(a, count) __rord((a), (count))
#define _lrotl(a, count) __rolq((a), (count))
#define _lrotr(a, count) __rorq((a), (count))

__SIMD unsigned _castf32_u32(float __a) { return __SIMD_AT(unsigned, &__a); }
__SIMD unsigned long long _castf64_u64(double __a) { return __SIMD_AT(unsigned long long, &__a); }
__SIMD float _castu32_f32(unsigned __a) { return __SIMD_AT(float, &__a); }
__SIMD double _castu64_f64(unsigned long long __a) { return __SIMD_AT(double, &__a); }

/* ---- Arithmetic with a carry in and a carry out ---- */

#define __SIMD_CARRY(name, type, operation) \
  __SIMD unsigned char name(unsigned char __carry, type __a, type __b, type *__result) { \
    type __partial; \
    int __first = operation(__a, __b, &__partial); \
    return (unsigned char)(__first | operation(__partial, (type)(__carry != 0), __result)); \
  }
__SIMD_CARRY(_addcarry_u32, unsigned, __builtin_add_overflow)
__SIMD_CARRY(_addcarry_u64, unsigned long long, __builtin_add_overflow)
__SIMD_CARRY(_subborrow_u32, unsigned, __builtin_sub_overflow)
__SIMD_CARRY(_subborrow_u64, unsigned long long, __builtin_sub_overflow)

/* ---- The processor's state ---- */

unsigned long long __llvm_rdtsc(void) __asm__("llvm.x86.rdtsc");
unsigned long long __llvm_rdpmc(int) __asm__("llvm.x86.rdpmc");
unsigned long long __llvm_read_flags(void) __asm__("llvm.x86.flags.read.u64");
void __llvm_write_flags(unsigned long long) __asm__("llvm.x86.flags.write.u64");
#define __rdtsc() __llvm_rdtsc()
#define _rdtsc() __llvm_rdtsc()
#define _rdpmc(counter) __rdpmc(counter)
__SIMD unsigned long long __rdpmc(int __counter) { return __llvm_rdpmc(__counter); }
__SIMD unsigned long long __readeflags(void) { return __llvm_read_flags(); }
__SIMD void __writeeflags(unsigned long long __flags) { __llvm_write_flags(__flags); }

__SIMD unsigned long long __rdtscp(unsigned *__processor) {
  unsigned __low, __high;
  __asm__ __volatile__("rdtscp" : "=a"(__low), "=d"(__high), "=c"(*__processor));
  return (unsigned long long)__high << 32 | __low;
}

/* The area is 512 bytes, aligned to 16. */
#define __SIMD_FXSR(name) \
  void __llvm_##name(void *) __asm__("llvm.x86." #name); \
  __SIMD void _##name(void *__area) { __llvm_##name(__area); }
__SIMD_FXSR(fxsave)
__SIMD_FXSR(fxsave64)
__SIMD_FXSR(fxrstor)
__SIMD_FXSR(fxrstor64)

#endif
