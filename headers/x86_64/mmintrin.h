/* MMX: integer operations on 64-bit vectors. They are done in SSE registers,
 * and so leave the x87 state alone. */
#ifndef __MMINTRIN_H
#define __MMINTRIN_H

#include <__minicc_simd.h>

/* For a program that uses the MMX registers in its own asm. */
void __llvm_emms(void) __asm__("llvm.x86.mmx.emms");
__SIMD void _mm_empty(void) { __llvm_emms(); }

__SIMD __m64 _mm_cvtsi32_si64(int __a) { return (__m64)(__v2si){__a, 0}; }
__SIMD int _mm_cvtsi64_si32(__m64 __a) { return (int)__a[0]; }
__SIMD __m64 _mm_cvtsi64_m64(long long __a) { return (__m64){__a}; }
__SIMD long long _mm_cvtm64_si64(__m64 __a) { return __a[0]; }

__SIMD __m64 _mm_setzero_si64(void) { return (__m64){0}; }
__SIMD __m64 _mm_set_pi32(int __e1, int __e0) { return (__m64)(__v2si){__e0, __e1}; }
__SIMD __m64 _mm_setr_pi32(int __e0, int __e1) { return (__m64)(__v2si){__e0, __e1}; }
__SIMD __m64 _mm_set1_pi32(int __e) { return (__m64)(__v2si){__e, __e}; }
__SIMD __m64 _mm_set_pi16(short __e3, short __e2, short __e1, short __e0) {
  return (__m64)(__v4hi){__e0, __e1, __e2, __e3};
}
__SIMD __m64 _mm_setr_pi16(short __e0, short __e1, short __e2, short __e3) {
  return (__m64)(__v4hi){__e0, __e1, __e2, __e3};
}
__SIMD __m64 _mm_set1_pi16(short __e) {
  return (__m64)(__v4hi){__e, __e, __e, __e};
}
__SIMD __m64 _mm_set_pi8(char __e7, char __e6, char __e5, char __e4, char __e3, char __e2, char __e1, char __e0) {
  return (__m64)(__v8qi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7};
}
__SIMD __m64 _mm_setr_pi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5, char __e6, char __e7) {
  return (__m64)(__v8qi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7};
}
__SIMD __m64 _mm_set1_pi8(char __e) {
  return (__m64)(__v8qi){__e, __e, __e, __e, __e, __e, __e, __e};
}

__SIMD_OPERATOR(__m64, _mm_add_pi8, __v8qu, +)
__SIMD_OPERATOR(__m64, _mm_add_pi16, __v4hu, +)
__SIMD_OPERATOR(__m64, _mm_add_pi32, __v2su, +)
__SIMD_OPERATOR(__m64, _mm_sub_pi8, __v8qu, -)
__SIMD_OPERATOR(__m64, _mm_sub_pi16, __v4hu, -)
__SIMD_OPERATOR(__m64, _mm_sub_pi32, __v2su, -)
__SIMD_OPERATOR(__m64, _mm_mullo_pi16, __v4hu, *)
__SIMD_OPERATOR(__m64, _mm_cmpeq_pi8, __v8qs, ==)
__SIMD_OPERATOR(__m64, _mm_cmpeq_pi16, __v4hi, ==)
__SIMD_OPERATOR(__m64, _mm_cmpeq_pi32, __v2si, ==)
__SIMD_OPERATOR(__m64, _mm_cmpgt_pi8, __v8qs, >)
__SIMD_OPERATOR(__m64, _mm_cmpgt_pi16, __v4hi, >)
__SIMD_OPERATOR(__m64, _mm_cmpgt_pi32, __v2si, >)
__SIMD_BINARY(__m64, _mm_and_si64, __a & __b)
__SIMD_BINARY(__m64, _mm_andnot_si64, ~__a & __b)
__SIMD_BINARY(__m64, _mm_or_si64, __a | __b)
__SIMD_BINARY(__m64, _mm_xor_si64, __a ^ __b)

__SIMD_MMX(_mm_adds_pi8, paddsb)
__SIMD_MMX(_mm_adds_pi16, paddsw)
__SIMD_MMX(_mm_adds_pu8, paddusb)
__SIMD_MMX(_mm_adds_pu16, paddusw)
__SIMD_MMX(_mm_subs_pi8, psubsb)
__SIMD_MMX(_mm_subs_pi16, psubsw)
__SIMD_MMX(_mm_subs_pu8, psubusb)
__SIMD_MMX(_mm_subs_pu16, psubusw)
__SIMD_MMX(_mm_madd_pi16, pmaddwd)
__SIMD_MMX(_mm_mulhi_pi16, pmulhw)

#define __SIMD_MMX_SHIFT(name, suffix, instruction) \
  __SIMD_MMX(name##_##suffix, instruction) \
  __SIMD __m64 name##i_##suffix(__m64 __a, int __count) { \
    return __simd_low(__simd_##instruction##i(__simd_widen(__a), __count)); \
  }
__SIMD_MMX_SHIFT(_mm_sll, pi16, psllw)
__SIMD_MMX_SHIFT(_mm_sll, pi32, pslld)
__SIMD_MMX_SHIFT(_mm_sll, si64, psllq)
__SIMD_MMX_SHIFT(_mm_sra, pi16, psraw)
__SIMD_MMX_SHIFT(_mm_sra, pi32, psrad)
__SIMD_MMX_SHIFT(_mm_srl, pi16, psrlw)
__SIMD_MMX_SHIFT(_mm_srl, pi32, psrld)
__SIMD_MMX_SHIFT(_mm_srl, si64, psrlq)

#define __SIMD_MMX_PACK(name, instruction) \
  __SIMD_BINARY(__m64, name, __simd_low(__simd_##instruction((__m128i){__a[0], __b[0]}, (__m128i){0, 0})))
__SIMD_MMX_PACK(_mm_packs_pi16, packsswb)
__SIMD_MMX_PACK(_mm_packs_pi32, packssdw)
__SIMD_MMX_PACK(_mm_packs_pu16, packuswb)

__SIMD_SHUFFLE(__m64, _mm_unpacklo_pi8, __v8qi, 0, 8, 1, 9, 2, 10, 3, 11)
__SIMD_SHUFFLE(__m64, _mm_unpackhi_pi8, __v8qi, 4, 12, 5, 13, 6, 14, 7, 15)
__SIMD_SHUFFLE(__m64, _mm_unpacklo_pi16, __v4hi, 0, 4, 1, 5)
__SIMD_SHUFFLE(__m64, _mm_unpackhi_pi16, __v4hi, 2, 6, 3, 7)
__SIMD_SHUFFLE(__m64, _mm_unpacklo_pi32, __v2si, 0, 2)
__SIMD_SHUFFLE(__m64, _mm_unpackhi_pi32, __v2si, 1, 3)

/* The older names, after the instructions. */
#define _m_empty _mm_empty
#define _m_from_int _mm_cvtsi32_si64
#define _m_from_int64 _mm_cvtsi64_m64
#define _m_to_int _mm_cvtsi64_si32
#define _m_to_int64 _mm_cvtm64_si64
#define _m_pand _mm_and_si64
#define _m_pandn _mm_andnot_si64
#define _m_por _mm_or_si64
#define _m_pxor _mm_xor_si64
#define _m_pmullw _mm_mullo_pi16
#define _m_paddb _mm_add_pi8
#define _m_paddw _mm_add_pi16
#define _m_paddd _mm_add_pi32
#define _m_psubb _mm_sub_pi8
#define _m_psubw _mm_sub_pi16
#define _m_psubd _mm_sub_pi32
#define _m_pcmpeqb _mm_cmpeq_pi8
#define _m_pcmpeqw _mm_cmpeq_pi16
#define _m_pcmpeqd _mm_cmpeq_pi32
#define _m_pcmpgtb _mm_cmpgt_pi8
#define _m_pcmpgtw _mm_cmpgt_pi16
#define _m_pcmpgtd _mm_cmpgt_pi32
#define _m_paddsb _mm_adds_pi8
#define _m_paddsw _mm_adds_pi16
#define _m_paddusb _mm_adds_pu8
#define _m_paddusw _mm_adds_pu16
#define _m_psubsb _mm_subs_pi8
#define _m_psubsw _mm_subs_pi16
#define _m_psubusb _mm_subs_pu8
#define _m_psubusw _mm_subs_pu16
#define _m_pmaddwd _mm_madd_pi16
#define _m_pmulhw _mm_mulhi_pi16
#define _m_psllw _mm_sll_pi16
#define _m_psllwi _mm_slli_pi16
#define _m_pslld _mm_sll_pi32
#define _m_pslldi _mm_slli_pi32
#define _m_psllq _mm_sll_si64
#define _m_psllqi _mm_slli_si64
#define _m_psraw _mm_sra_pi16
#define _m_psrawi _mm_srai_pi16
#define _m_psrad _mm_sra_pi32
#define _m_psradi _mm_srai_pi32
#define _m_psrlw _mm_srl_pi16
#define _m_psrlwi _mm_srli_pi16
#define _m_psrld _mm_srl_pi32
#define _m_psrldi _mm_srli_pi32
#define _m_psrlq _mm_srl_si64
#define _m_psrlqi _mm_srli_si64
#define _m_packsswb _mm_packs_pi16
#define _m_packssdw _mm_packs_pi32
#define _m_packuswb _mm_packs_pu16
#define _m_punpcklbw _mm_unpacklo_pi8
#define _m_punpcklwd _mm_unpacklo_pi16
#define _m_punpckldq _mm_unpacklo_pi32
#define _m_punpckhbw _mm_unpackhi_pi8
#define _m_punpckhwd _mm_unpackhi_pi16
#define _m_punpckhdq _mm_unpackhi_pi32

#endif
