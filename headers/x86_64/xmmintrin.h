/* SSE: operations on four floats. A name that ends in _ps acts on every lane.
 * One that ends in _ss acts on the first, and copies the rest from __a. */
#ifndef __XMMINTRIN_H
#define __XMMINTRIN_H

#include <mmintrin.h>
#if __STDC_HOSTED__
#include <mm_malloc.h>
#endif

#pragma minicc intrinsics sse

#define _MM_ALIGN16 __attribute__((__aligned__(16)))

/* ---- The operations that SSE2 repeats for doubles ---- */

#define _CMP_EQ_OQ 0
#define _CMP_LT_OS 1
#define _CMP_LE_OS 2
#define _CMP_UNORD_Q 3
#define _CMP_NEQ_UQ 4
#define _CMP_NLT_US 5
#define _CMP_NLE_US 6
#define _CMP_ORD_Q 7

#define __SIMD_ARITHMETIC(type, all, first, name, op) \
  __SIMD_BINARY(type, name##all, __a op __b) \
  __SIMD type name##first(type __a, type __b) { __a[0] = __a[0] op __b[0]; return __a; }
#define __SIMD_COMPARE(type, all, first, name, predicate) \
  __SIMD_BINARY(type, name##all, __llvm_cmp##all(__a, __b, predicate)) \
  __SIMD_BINARY(type, name##first, __llvm_cmp##first(__a, __b, predicate))
/* The processor has no "greater", so the operands of "less" change places. */
#define __SIMD_COMPARE_SWAPPED(type, all, first, name, less) \
  __SIMD_BINARY(type, name##all, less##all(__b, __a)) \
  __SIMD_BINARY(type, name##first, _mm_move##first(__a, less##first(__b, __a)))
#define __SIMD_COMPARE_TO_INT(type, first, relation, family, label) \
  __SIMD_LLVM2(int, _mm_comi##relation##first, type, family "comi" #relation label) \
  __SIMD_LLVM2(int, _mm_ucomi##relation##first, type, family "ucomi" #relation label)

#define __SIMD_FLOATING(type, all, first, family, all_label, first_label) \
  __SIMD type _mm_move##first(type __a, type __b) { __a[0] = __b[0]; return __a; } \
  __SIMD_ARITHMETIC(type, all, first, _mm_add, +) \
  __SIMD_ARITHMETIC(type, all, first, _mm_sub, -) \
  __SIMD_ARITHMETIC(type, all, first, _mm_mul, *) \
  __SIMD_ARITHMETIC(type, all, first, _mm_div, /) \
  __SIMD_LLVM2(type, _mm_min##all, type, family "min" all_label) \
  __SIMD_LLVM2(type, _mm_min##first, type, family "min" first_label) \
  __SIMD_LLVM2(type, _mm_max##all, type, family "max" all_label) \
  __SIMD_LLVM2(type, _mm_max##first, type, family "max" first_label) \
  __SIMD_OPERATOR(type, _mm_and##all, __v4su, &) \
  __SIMD_OPERATOR(type, _mm_or##all, __v4su, |) \
  __SIMD_OPERATOR(type, _mm_xor##all, __v4su, ^) \
  __SIMD_BINARY(type, _mm_andnot##all, ~(__v4su)__a & (__v4su)__b) \
  type __llvm_cmp##all(type, type, signed char) __asm__("llvm." family "cmp" all_label); \
  type __llvm_cmp##first(type, type, signed char) __asm__("llvm." family "cmp" first_label); \
  __SIMD_COMPARE(type, all, first, _mm_cmpeq, _CMP_EQ_OQ) \
  __SIMD_COMPARE(type, all, first, _mm_cmplt, _CMP_LT_OS) \
  __SIMD_COMPARE(type, all, first, _mm_cmple, _CMP_LE_OS) \
  __SIMD_COMPARE(type, all, first, _mm_cmpunord, _CMP_UNORD_Q) \
  __SIMD_COMPARE(type, all, first, _mm_cmpneq, _CMP_NEQ_UQ) \
  __SIMD_COMPARE(type, all, first, _mm_cmpnlt, _CMP_NLT_US) \
  __SIMD_COMPARE(type, all, first, _mm_cmpnle, _CMP_NLE_US) \
  __SIMD_COMPARE(type, all, first, _mm_cmpord, _CMP_ORD_Q) \
  __SIMD_COMPARE_SWAPPED(type, all, first, _mm_cmpgt, _mm_cmplt) \
  __SIMD_COMPARE_SWAPPED(type, all, first, _mm_cmpge, _mm_cmple) \
  __SIMD_COMPARE_SWAPPED(type, all, first, _mm_cmpngt, _mm_cmpnlt) \
  __SIMD_COMPARE_SWAPPED(type, all, first, _mm_cmpnge, _mm_cmpnle) \
  __SIMD_COMPARE_TO_INT(type, first, eq, family, first_label) \
  __SIMD_COMPARE_TO_INT(type, first, lt, family, first_label) \
  __SIMD_COMPARE_TO_INT(type, first, le, family, first_label) \
  __SIMD_COMPARE_TO_INT(type, first, gt, family, first_label) \
  __SIMD_COMPARE_TO_INT(type, first, ge, family, first_label) \
  __SIMD_COMPARE_TO_INT(type, first, neq, family, first_label) \
  __SIMD_LLVM1(int, _mm_movemask##all, type, int, type, family "movmsk" all_label) \
  __SIMD type _mm_cvtsi32##first(type __a, int __b) { __a[0] = __b; return __a; } \
  __SIMD type _mm_cvtsi64##first(type __a, long long __b) { __a[0] = __b; return __a; } \
  __SIMD type _mm_setzero##all(void) { return (type){0}; } \
  __SIMD type _mm_undefined##all(void) { return (type){0}; } \
  __SIMD void _mm_stream##all(void *__p, type __a) { __builtin_nontemporal_store(__a, (type *)__p); }

#define __SIMD_MEMORY(type, lane, all, first) \
  __SIMD type _mm_set##first(lane __a) { return (type){__a}; } \
  __SIMD type _mm_load##first(const lane *__p) { return (type){__SIMD_AT(lane, __p)}; } \
  __SIMD type _mm_load1##all(const lane *__p) { return _mm_set1##all(__SIMD_AT(lane, __p)); } \
  __SIMD type _mm_load##all(const lane *__p) { return *(const type *)__p; } \
  __SIMD type _mm_loadu##all(const lane *__p) { return __SIMD_AT(type, __p); } \
  __SIMD type _mm_loadr##all(const lane *__p) { return __simd_reverse##all(*(const type *)__p); } \
  __SIMD void _mm_store##first(lane *__p, type __a) { __SIMD_AT(lane, __p) = __a[0]; } \
  __SIMD void _mm_store1##all(lane *__p, type __a) { *(type *)__p = _mm_set1##all(__a[0]); } \
  __SIMD void _mm_store##all(lane *__p, type __a) { *(type *)__p = __a; } \
  __SIMD void _mm_storeu##all(lane *__p, type __a) { __SIMD_AT(type, __p) = __a; } \
  __SIMD void _mm_storer##all(lane *__p, type __a) { *(type *)__p = __simd_reverse##all(__a); }

/* ---- Floats ---- */

__SIMD __m128 _mm_set_ps(float __e3, float __e2, float __e1, float __e0) {
  return (__m128){__e0, __e1, __e2, __e3};
}
__SIMD __m128 _mm_setr_ps(float __e0, float __e1, float __e2, float __e3) {
  return (__m128){__e0, __e1, __e2, __e3};
}
__SIMD __m128 _mm_set1_ps(float __e) {
  return (__m128){__e, __e, __e, __e};
}
__SIMD_UNARY(__m128, __simd_reverse_ps, __builtin_shufflevector(__a, __a, 3, 2, 1, 0))
__SIMD_FLOATING(__m128, _ps, _ss, "x86.sse.", ".ps", ".ss")
__SIMD_MEMORY(__m128, float, _ps, _ss)
#define _mm_cmp_ps(a, b, predicate) __llvm_cmp_ps((a), (b), (predicate))
#define _mm_cmp_ss(a, b, predicate) __llvm_cmp_ss((a), (b), (predicate))
#define _mm_set_ps1 _mm_set1_ps
#define _mm_load_ps1 _mm_load1_ps
#define _mm_store_ps1 _mm_store1_ps

__SIMD_LLVM1(__m128, _mm_rcp_ps, __m128, __m128, __m128, "x86.sse.rcp.ps")
__SIMD_LLVM1(__m128, _mm_rcp_ss, __m128, __m128, __m128, "x86.sse.rcp.ss")
__SIMD_LLVM1(__m128, _mm_rsqrt_ps, __m128, __m128, __m128, "x86.sse.rsqrt.ps")
__SIMD_LLVM1(__m128, _mm_rsqrt_ss, __m128, __m128, __m128, "x86.sse.rsqrt.ss")
__SIMD_LLVM1(__m128, _mm_sqrt_ps, __m128, __m128, __m128, "sqrt.v4f32")
float __llvm_sqrt_float(float) __asm__("llvm.sqrt.f32");
__SIMD __m128 _mm_sqrt_ss(__m128 __a) { __a[0] = __llvm_sqrt_float(__a[0]); return __a; }

__SIMD_SHUFFLE(__m128, _mm_unpacklo_ps, __m128, 0, 4, 1, 5)
__SIMD_SHUFFLE(__m128, _mm_unpackhi_ps, __m128, 2, 6, 3, 7)
__SIMD_SHUFFLE(__m128, _mm_movehl_ps, __m128, 6, 7, 2, 3)
__SIMD_SHUFFLE(__m128, _mm_movelh_ps, __m128, 0, 1, 4, 5)

/* An order of four lanes has two bits for each. */
#define _MM_SHUFFLE(e3, e2, e1, e0) (((e3) << 6) | ((e2) << 4) | ((e1) << 2) | (e0))
#define __SIMD_ORDER(order, low, high) \
  low + ((order) & 3), low + ((order) >> 2 & 3), high + ((order) >> 4 & 3), high + ((order) >> 6 & 3)
#define _mm_shuffle_ps(a, b, order) \
  ((__m128)__builtin_shufflevector((__v4sf)(a), (__v4sf)(b), __SIMD_ORDER(order, 0, 4)))

#define _MM_TRANSPOSE4_PS(row0, row1, row2, row3) \
  do { \
    __m128 __low01 = _mm_unpacklo_ps((row0), (row1)), __high01 = _mm_unpackhi_ps((row0), (row1)); \
    __m128 __low23 = _mm_unpacklo_ps((row2), (row3)), __high23 = _mm_unpackhi_ps((row2), (row3)); \
    (row0) = _mm_movelh_ps(__low01, __low23); \
    (row1) = _mm_movehl_ps(__low23, __low01); \
    (row2) = _mm_movelh_ps(__high01, __high23); \
    (row3) = _mm_movehl_ps(__high23, __high01); \
  } while (0)

__SIMD __m128 __simd_with_half(__m128 __a, int __half, long long __bits) {
  __v2di __halves = (__v2di)__a;
  __halves[__half] = __bits;
  return (__m128)__halves;
}
__SIMD __m128 _mm_loadl_pi(__m128 __a, const __m64 *__p) { return __simd_with_half(__a, 0, __SIMD_AT(long long, __p)); }
__SIMD __m128 _mm_loadh_pi(__m128 __a, const __m64 *__p) { return __simd_with_half(__a, 1, __SIMD_AT(long long, __p)); }
__SIMD void _mm_storel_pi(__m64 *__p, __m128 __a) { __SIMD_AT(long long, __p) = ((__v2di)__a)[0]; }
__SIMD void _mm_storeh_pi(__m64 *__p, __m128 __a) { __SIMD_AT(long long, __p) = ((__v2di)__a)[1]; }

/* ---- Conversions. Those named cvtt truncate, and the rest round by the current mode. ---- */

__SIMD_LLVM1(int, _mm_cvtss_si32, __m128, int, __m128, "x86.sse.cvtss2si")
__SIMD_LLVM1(long long, _mm_cvtss_si64, __m128, long long, __m128, "x86.sse.cvtss2si64")
__SIMD_LLVM1(int, _mm_cvttss_si32, __m128, int, __m128, "x86.sse.cvttss2si")
__SIMD_LLVM1(long long, _mm_cvttss_si64, __m128, long long, __m128, "x86.sse.cvttss2si64")
__SIMD_LLVM1(__m128i, _mm_cvtps_epi32, __m128, __v4si, __m128, "x86.sse2.cvtps2dq")
__SIMD_LLVM1(__m128i, _mm_cvttps_epi32, __m128, __v4si, __m128, "x86.sse2.cvttps2dq")
__SIMD __m128 _mm_cvtepi32_ps(__m128i __a) { return __builtin_convertvector((__v4si)__a, __m128); }
__SIMD float _mm_cvtss_f32(__m128 __a) { return __a[0]; }

/* The upper lanes are cleared so that they raise no exception. */
__SIMD __m64 _mm_cvtps_pi32(__m128 __a) { return __simd_low(_mm_cvtps_epi32(__simd_with_half(__a, 1, 0))); }
__SIMD __m64 _mm_cvttps_pi32(__m128 __a) { return __simd_low(_mm_cvttps_epi32(__simd_with_half(__a, 1, 0))); }
__SIMD __m64 _mm_cvtps_pi16(__m128 __a) { return __simd_low(__simd_packssdw(_mm_cvtps_epi32(__a), (__m128i){0, 0})); }
__SIMD __m64 _mm_cvtps_pi8(__m128 __a) { return _mm_packs_pi16(_mm_cvtps_pi16(__a), _mm_setzero_si64()); }
__SIMD __m128 _mm_cvtpi32x2_ps(__m64 __a, __m64 __b) { return _mm_cvtepi32_ps((__m128i){__a[0], __b[0]}); }
__SIMD __m128 _mm_cvtpi32_ps(__m128 __a, __m64 __b) {
  return __builtin_shufflevector(__a, _mm_cvtepi32_ps(__simd_widen(__b)), 4, 5, 2, 3);
}
#define __SIMD_TO_FLOATS(name, lanes) \
  __SIMD __m128 name(__m64 __a) { \
    return __builtin_convertvector(__builtin_shufflevector((lanes)__a, (lanes)__a, 0, 1, 2, 3), __m128); \
  }
__SIMD_TO_FLOATS(_mm_cvtpi16_ps, __v4hi)
__SIMD_TO_FLOATS(_mm_cvtpu16_ps, __v4hu)
__SIMD_TO_FLOATS(_mm_cvtpi8_ps, __v8qs)
__SIMD_TO_FLOATS(_mm_cvtpu8_ps, __v8qu)
#define _mm_cvt_ss2si _mm_cvtss_si32
#define _mm_cvtt_ss2si _mm_cvttss_si32
#define _mm_cvt_ps2pi _mm_cvtps_pi32
#define _mm_cvtt_ps2pi _mm_cvttps_pi32
#define _mm_cvt_si2ss _mm_cvtsi32_ss
#define _mm_cvt_pi2ps _mm_cvtpi32_ps

/* ---- What SSE adds to MMX ---- */

__SIMD_MMX(_mm_max_pi16, pmaxsw)
__SIMD_MMX(_mm_max_pu8, pmaxub)
__SIMD_MMX(_mm_min_pi16, pminsw)
__SIMD_MMX(_mm_min_pu8, pminub)
__SIMD_MMX(_mm_mulhi_pu16, pmulhuw)
__SIMD_MMX(_mm_avg_pu8, pavgb)
__SIMD_MMX(_mm_avg_pu16, pavgw)
__SIMD_MMX(_mm_sad_pu8, psadbw)
__SIMD_LLVM1(int, _mm_movemask_epi8, __m128i, int, __v16qs, "x86.sse2.pmovmskb.128")
__SIMD int _mm_movemask_pi8(__m64 __a) { return _mm_movemask_epi8(__simd_widen(__a)); }
__SIMD int _mm_extract_pi16(__m64 __a, int __lane) { return ((__v4hu)__a)[__lane & 3]; }
__SIMD __m64 _mm_insert_pi16(__m64 __a, int __value, int __lane) {
  __v4hi __lanes = (__v4hi)__a;
  __lanes[__lane & 3] = (short)__value;
  return (__m64)__lanes;
}
#define _mm_shuffle_pi16(a, order) \
  ((__m64)__builtin_shufflevector((__v4hi)(a), (__v4hi)_mm_setzero_si64(), __SIMD_ORDER(order, 0, 0)))
__SIMD void _mm_stream_pi(void *__p, __m64 __a) { __builtin_nontemporal_store(__a[0], (long long *)__p); }

/* Byte by byte, since the 16-byte instruction could fault beyond the eighth. */
__SIMD void _mm_maskmove_si64(__m64 __a, __m64 __mask, char *__p) {
  int __i;
  for (__i = 0; __i < 8; __i++)
    if (((__v8qs)__mask)[__i] < 0)
      __p[__i] = ((__v8qi)__a)[__i];
}

#define _m_pmaxsw _mm_max_pi16
#define _m_pmaxub _mm_max_pu8
#define _m_pminsw _mm_min_pi16
#define _m_pminub _mm_min_pu8
#define _m_pmulhuw _mm_mulhi_pu16
#define _m_pavgb _mm_avg_pu8
#define _m_pavgw _mm_avg_pu16
#define _m_psadbw _mm_sad_pu8
#define _m_pextrw _mm_extract_pi16
#define _m_pinsrw _mm_insert_pi16
#define _m_pmovmskb _mm_movemask_pi8
#define _m_pshufw _mm_shuffle_pi16
#define _m_maskmovq _mm_maskmove_si64

/* ---- The cache, and the control and status register ---- */

#define _MM_HINT_NTA 0
#define _MM_HINT_T2 1
#define _MM_HINT_T1 2
#define _MM_HINT_T0 3
#define _MM_HINT_ET1 6
#define _MM_HINT_ET0 7
#define _mm_prefetch(address, hint) __builtin_prefetch((const void *)(address), (hint) >> 2 & 1, (hint) & 3)

void __llvm_sfence(void) __asm__("llvm.x86.sse.sfence");
void __llvm_stmxcsr(void *) __asm__("llvm.x86.sse.stmxcsr");
void __llvm_ldmxcsr(void *) __asm__("llvm.x86.sse.ldmxcsr");
__SIMD void _mm_sfence(void) { __llvm_sfence(); }
__SIMD unsigned _mm_getcsr(void) { unsigned __csr; __llvm_stmxcsr(&__csr); return __csr; }
__SIMD void _mm_setcsr(unsigned __csr) { __llvm_ldmxcsr(&__csr); }

#define _MM_EXCEPT_INVALID 0x0001U
#define _MM_EXCEPT_DENORM 0x0002U
#define _MM_EXCEPT_DIV_ZERO 0x0004U
#define _MM_EXCEPT_OVERFLOW 0x0008U
#define _MM_EXCEPT_UNDERFLOW 0x0010U
#define _MM_EXCEPT_INEXACT 0x0020U
#define _MM_EXCEPT_MASK 0x003fU
#define _MM_MASK_INVALID 0x0080U
#define _MM_MASK_DENORM 0x0100U
#define _MM_MASK_DIV_ZERO 0x0200U
#define _MM_MASK_OVERFLOW 0x0400U
#define _MM_MASK_UNDERFLOW 0x0800U
#define _MM_MASK_INEXACT 0x1000U
#define _MM_MASK_MASK 0x1f80U
#define _MM_ROUND_NEAREST 0x0000U
#define _MM_ROUND_DOWN 0x2000U
#define _MM_ROUND_UP 0x4000U
#define _MM_ROUND_TOWARD_ZERO 0x6000U
#define _MM_ROUND_MASK 0x6000U
#define _MM_FLUSH_ZERO_OFF 0x0000U
#define _MM_FLUSH_ZERO_ON 0x8000U
#define _MM_FLUSH_ZERO_MASK 0x8000U

#define _MM_GET_EXCEPTION_STATE() (_mm_getcsr() & _MM_EXCEPT_MASK)
#define _MM_SET_EXCEPTION_STATE(bits) _mm_setcsr((_mm_getcsr() & ~_MM_EXCEPT_MASK) | (bits))
#define _MM_GET_EXCEPTION_MASK() (_mm_getcsr() & _MM_MASK_MASK)
#define _MM_SET_EXCEPTION_MASK(bits) _mm_setcsr((_mm_getcsr() & ~_MM_MASK_MASK) | (bits))
#define _MM_GET_ROUNDING_MODE() (_mm_getcsr() & _MM_ROUND_MASK)
#define _MM_SET_ROUNDING_MODE(bits) _mm_setcsr((_mm_getcsr() & ~_MM_ROUND_MASK) | (bits))
#define _MM_GET_FLUSH_ZERO_MODE() (_mm_getcsr() & _MM_FLUSH_ZERO_MASK)
#define _MM_SET_FLUSH_ZERO_MODE(bits) _mm_setcsr((_mm_getcsr() & ~_MM_FLUSH_ZERO_MASK) | (bits))

/* Programs count on getting SSE2 from this header too. */
#include <emmintrin.h>

#endif
