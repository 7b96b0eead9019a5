/* SSE2: operations on two doubles, and on 128-bit vectors of integers. */
#ifndef __EMMINTRIN_H
#define __EMMINTRIN_H

#include <xmmintrin.h>

/* ---- Doubles ---- */

__SIMD __m128d _mm_set_pd(double __e1, double __e0) { return (__m128d){__e0, __e1}; }
__SIMD __m128d _mm_setr_pd(double __e0, double __e1) { return (__m128d){__e0, __e1}; }
__SIMD __m128d _mm_set1_pd(double __e) { return (__m128d){__e, __e}; }
__SIMD_UNARY(__m128d, __simd_reverse_pd, __builtin_shufflevector(__a, __a, 1, 0))
__SIMD_FLOATING(__m128d, _pd, _sd, "x86.sse2.", ".pd", ".sd")
__SIMD_MEMORY(__m128d, double, _pd, _sd)
#define _mm_cmp_pd(a, b, predicate) __llvm_cmp_pd((a), (b), (predicate))
#define _mm_cmp_sd(a, b, predicate) __llvm_cmp_sd((a), (b), (predicate))
#define _mm_set_pd1 _mm_set1_pd
#define _mm_load_pd1 _mm_load1_pd
#define _mm_store_pd1 _mm_store1_pd

__SIMD_LLVM1(__m128d, _mm_sqrt_pd, __m128d, __m128d, __m128d, "sqrt.v2f64")
double __llvm_sqrt_double(double) __asm__("llvm.sqrt.f64");
__SIMD __m128d _mm_sqrt_sd(__m128d __a, __m128d __b) { __a[0] = __llvm_sqrt_double(__b[0]); return __a; }

__SIMD_SHUFFLE(__m128d, _mm_unpacklo_pd, __m128d, 0, 2)
__SIMD_SHUFFLE(__m128d, _mm_unpackhi_pd, __m128d, 1, 3)
#define _MM_SHUFFLE2(e1, e0) (((e1) << 1) | (e0))
#define _mm_shuffle_pd(a, b, order) \
  ((__m128d)__builtin_shufflevector((__v2df)(a), (__v2df)(b), (order) & 1, 2 + ((order) >> 1 & 1)))

__SIMD __m128d _mm_loadl_pd(__m128d __a, const double *__p) { __a[0] = __SIMD_AT(double, __p); return __a; }
__SIMD __m128d _mm_loadh_pd(__m128d __a, const double *__p) { __a[1] = __SIMD_AT(double, __p); return __a; }
__SIMD void _mm_storel_pd(double *__p, __m128d __a) { __SIMD_AT(double, __p) = __a[0]; }
__SIMD void _mm_storeh_pd(double *__p, __m128d __a) { __SIMD_AT(double, __p) = __a[1]; }

/* ---- Integers ---- */

__SIMD __m128i _mm_setzero_si128(void) { return (__m128i){0, 0}; }
__SIMD __m128i _mm_undefined_si128(void) { return (__m128i){0, 0}; }
__SIMD __m128i _mm_set_epi64x(long long __e1, long long __e0) { return (__m128i){__e0, __e1}; }
__SIMD __m128i _mm_set1_epi64x(long long __e) { return (__m128i){__e, __e}; }
__SIMD __m128i _mm_set_epi64(__m64 __e1, __m64 __e0) { return (__m128i){__e0[0], __e1[0]}; }
__SIMD __m128i _mm_setr_epi64(__m64 __e0, __m64 __e1) { return (__m128i){__e0[0], __e1[0]}; }
__SIMD __m128i _mm_set1_epi64(__m64 __e) { return (__m128i){__e[0], __e[0]}; }
__SIMD __m128i _mm_set_epi32(int __e3, int __e2, int __e1, int __e0) {
  return (__m128i)(__v4si){__e0, __e1, __e2, __e3};
}
__SIMD __m128i _mm_setr_epi32(int __e0, int __e1, int __e2, int __e3) {
  return (__m128i)(__v4si){__e0, __e1, __e2, __e3};
}
__SIMD __m128i _mm_set1_epi32(int __e) {
  return (__m128i)(__v4si){__e, __e, __e, __e};
}
__SIMD __m128i _mm_set_epi16(short __e7, short __e6, short __e5, short __e4, short __e3, short __e2, short __e1, short __e0) {
  return (__m128i)(__v8hi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7};
}
__SIMD __m128i _mm_setr_epi16(short __e0, short __e1, short __e2, short __e3, short __e4, short __e5, short __e6, short __e7) {
  return (__m128i)(__v8hi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7};
}
__SIMD __m128i _mm_set1_epi16(short __e) {
  return (__m128i)(__v8hi){__e, __e, __e, __e, __e, __e, __e, __e};
}
__SIMD __m128i _mm_set_epi8(char __e15, char __e14, char __e13, char __e12, char __e11, char __e10, char __e9, char __e8,
    char __e7, char __e6, char __e5, char __e4, char __e3, char __e2, char __e1, char __e0) {
  return (__m128i)(__v16qi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7, __e8, __e9, __e10, __e11, __e12, __e13, __e14, __e15};
}
__SIMD __m128i _mm_setr_epi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5, char __e6, char __e7,
    char __e8, char __e9, char __e10, char __e11, char __e12, char __e13, char __e14, char __e15) {
  return (__m128i)(__v16qi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7, __e8, __e9, __e10, __e11, __e12, __e13, __e14, __e15};
}
__SIMD __m128i _mm_set1_epi8(char __e) {
  return (__m128i)(__v16qi){__e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e, __e};
}

__SIMD_OPERATOR(__m128i, _mm_add_epi8, __v16qu, +)
__SIMD_OPERATOR(__m128i, _mm_add_epi16, __v8hu, +)
__SIMD_OPERATOR(__m128i, _mm_add_epi32, __v4su, +)
__SIMD_OPERATOR(__m128i, _mm_add_epi64, __v2du, +)
__SIMD_OPERATOR(__m128i, _mm_sub_epi8, __v16qu, -)
__SIMD_OPERATOR(__m128i, _mm_sub_epi16, __v8hu, -)
__SIMD_OPERATOR(__m128i, _mm_sub_epi32, __v4su, -)
__SIMD_OPERATOR(__m128i, _mm_sub_epi64, __v2du, -)
__SIMD_OPERATOR(__m128i, _mm_mullo_epi16, __v8hu, *)
__SIMD_OPERATOR(__m128i, _mm_cmpeq_epi8, __v16qs, ==)
__SIMD_OPERATOR(__m128i, _mm_cmpeq_epi16, __v8hi, ==)
__SIMD_OPERATOR(__m128i, _mm_cmpeq_epi32, __v4si, ==)
__SIMD_OPERATOR(__m128i, _mm_cmpgt_epi8, __v16qs, >)
__SIMD_OPERATOR(__m128i, _mm_cmpgt_epi16, __v8hi, >)
__SIMD_OPERATOR(__m128i, _mm_cmpgt_epi32, __v4si, >)
__SIMD_OPERATOR(__m128i, _mm_cmplt_epi8, __v16qs, <)
__SIMD_OPERATOR(__m128i, _mm_cmplt_epi16, __v8hi, <)
__SIMD_OPERATOR(__m128i, _mm_cmplt_epi32, __v4si, <)
__SIMD_BINARY(__m128i, _mm_and_si128, __a & __b)
__SIMD_BINARY(__m128i, _mm_andnot_si128, ~__a & __b)
__SIMD_BINARY(__m128i, _mm_or_si128, __a | __b)
__SIMD_BINARY(__m128i, _mm_xor_si128, __a ^ __b)
__SIMD_BINARY(__m128i, _mm_mul_epu32, ((__v2du)__a & 0xffffffffULL) * ((__v2du)__b & 0xffffffffULL))
__SIMD_OPERATOR(__m64, _mm_add_si64, __v1du, +)
__SIMD_OPERATOR(__m64, _mm_sub_si64, __v1du, -)
__SIMD_BINARY(__m64, _mm_mul_su32, __simd_low(_mm_mul_epu32(__simd_widen(__a), __simd_widen(__b))))

#define __SIMD_SSE2(name, instruction) __SIMD_BINARY(__m128i, name, __simd_##instruction(__a, __b))
__SIMD_SSE2(_mm_adds_epi8, paddsb)
__SIMD_SSE2(_mm_adds_epi16, paddsw)
__SIMD_SSE2(_mm_adds_epu8, paddusb)
__SIMD_SSE2(_mm_adds_epu16, paddusw)
__SIMD_SSE2(_mm_subs_epi8, psubsb)
__SIMD_SSE2(_mm_subs_epi16, psubsw)
__SIMD_SSE2(_mm_subs_epu8, psubusb)
__SIMD_SSE2(_mm_subs_epu16, psubusw)
__SIMD_SSE2(_mm_madd_epi16, pmaddwd)
__SIMD_SSE2(_mm_mulhi_epi16, pmulhw)
__SIMD_SSE2(_mm_max_epi16, pmaxsw)
__SIMD_SSE2(_mm_max_epu8, pmaxub)
__SIMD_SSE2(_mm_min_epi16, pminsw)
__SIMD_SSE2(_mm_min_epu8, pminub)
__SIMD_SSE2(_mm_mulhi_epu16, pmulhuw)
__SIMD_SSE2(_mm_avg_epu8, pavgb)
__SIMD_SSE2(_mm_avg_epu16, pavgw)
__SIMD_SSE2(_mm_sad_epu8, psadbw)
__SIMD_SSE2(_mm_packs_epi16, packsswb)
__SIMD_SSE2(_mm_packs_epi32, packssdw)
__SIMD_SSE2(_mm_packus_epi16, packuswb)

#define __SIMD_SSE2_SHIFT(name, suffix, instruction) \
  __SIMD_SSE2(name##_##suffix, instruction) \
  __SIMD __m128i name##i_##suffix(__m128i __a, int __count) { return __simd_##instruction##i(__a, __count); }
__SIMD_SSE2_SHIFT(_mm_sll, epi16, psllw)
__SIMD_SSE2_SHIFT(_mm_sll, epi32, pslld)
__SIMD_SSE2_SHIFT(_mm_sll, epi64, psllq)
__SIMD_SSE2_SHIFT(_mm_sra, epi16, psraw)
__SIMD_SSE2_SHIFT(_mm_sra, epi32, psrad)
__SIMD_SSE2_SHIFT(_mm_srl, epi16, psrlw)
__SIMD_SSE2_SHIFT(_mm_srl, epi32, psrld)
__SIMD_SSE2_SHIFT(_mm_srl, epi64, psrlq)

/* A shift by whole bytes takes 16 in a row from the vector and a vector of zeros. */
#define __SIMD_FOUR_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3
#define __SIMD_WINDOW(a, b, n) \
  ((__m128i)__builtin_shufflevector((__v16qi)(a), (__v16qi)(b), __SIMD_FOUR_FROM(n), __SIMD_FOUR_FROM((n) + 4), \
                                    __SIMD_FOUR_FROM((n) + 8), __SIMD_FOUR_FROM((n) + 12)))
#define __SIMD_BYTES(count) ((count) & 0xf0 ? 16 : (count) & 15)
#define _mm_slli_si128(a, count) __SIMD_WINDOW(_mm_setzero_si128(), a, 16 - __SIMD_BYTES(count))
#define _mm_srli_si128(a, count) __SIMD_WINDOW(a, _mm_setzero_si128(), __SIMD_BYTES(count))
#define _mm_bslli_si128(a, count) _mm_slli_si128(a, count)
#define _mm_bsrli_si128(a, count) _mm_srli_si128(a, count)

__SIMD_SHUFFLE(__m128i, _mm_unpacklo_epi8, __v16qu, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
__SIMD_SHUFFLE(__m128i, _mm_unpackhi_epi8, __v16qu, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
__SIMD_SHUFFLE(__m128i, _mm_unpacklo_epi16, __v8hu, 0, 8, 1, 9, 2, 10, 3, 11)
__SIMD_SHUFFLE(__m128i, _mm_unpackhi_epi16, __v8hu, 4, 12, 5, 13, 6, 14, 7, 15)
__SIMD_SHUFFLE(__m128i, _mm_unpacklo_epi32, __v4su, 0, 4, 1, 5)
__SIMD_SHUFFLE(__m128i, _mm_unpackhi_epi32, __v4su, 2, 6, 3, 7)
__SIMD_SHUFFLE(__m128i, _mm_unpacklo_epi64, __v2du, 0, 2)
__SIMD_SHUFFLE(__m128i, _mm_unpackhi_epi64, __v2du, 1, 3)
#define __SIMD_PERMUTE(lanes, a, ...) \
  ((__m128i)__builtin_shufflevector((lanes)(a), (lanes)_mm_setzero_si128(), __VA_ARGS__))
#define _mm_shuffle_epi32(a, order) __SIMD_PERMUTE(__v4si, a, __SIMD_ORDER(order, 0, 0))
#define _mm_shufflelo_epi16(a, order) __SIMD_PERMUTE(__v8hi, a, __SIMD_ORDER(order, 0, 0), 4, 5, 6, 7)
#define _mm_shufflehi_epi16(a, order) __SIMD_PERMUTE(__v8hi, a, 0, 1, 2, 3, __SIMD_ORDER(order, 4, 4))

__SIMD int _mm_extract_epi16(__m128i __a, int __lane) { return ((__v8hu)__a)[__lane & 7]; }
__SIMD __m128i _mm_insert_epi16(__m128i __a, int __value, int __lane) {
  __v8hi __lanes = (__v8hi)__a;
  __lanes[__lane & 7] = (short)__value;
  return (__m128i)__lanes;
}
__SIMD __m64 _mm_movepi64_pi64(__m128i __a) { return __simd_low(__a); }
__SIMD __m128i _mm_movpi64_epi64(__m64 __a) { return __simd_widen(__a); }
__SIMD __m128i _mm_move_epi64(__m128i __a) { return (__m128i){__a[0], 0}; }

#define __SIMD_FIRST_LANE(load, store, pointee, lanes, lane) \
  __SIMD __m128i load(const pointee *__p) { return (__m128i)(lanes){__SIMD_AT(lane, __p)}; } \
  __SIMD void store(pointee *__p, __m128i __a) { __SIMD_AT(lane, __p) = ((lanes)__a)[0]; }
__SIMD_FIRST_LANE(_mm_loadu_si16, _mm_storeu_si16, void, __v8hi, short)
__SIMD_FIRST_LANE(_mm_loadu_si32, _mm_storeu_si32, void, __v4si, int)
__SIMD_FIRST_LANE(_mm_loadu_si64, _mm_storeu_si64, void, __v2di, long long)
__SIMD_FIRST_LANE(_mm_loadl_epi64, _mm_storel_epi64, __m128i_u, __v2di, long long)
__SIMD __m128i _mm_load_si128(const __m128i *__p) { return *__p; }
__SIMD __m128i _mm_loadu_si128(const __m128i_u *__p) { return __SIMD_AT(__m128i, __p); }
__SIMD void _mm_store_si128(__m128i *__p, __m128i __a) { *__p = __a; }
__SIMD void _mm_storeu_si128(__m128i_u *__p, __m128i __a) { __SIMD_AT(__m128i, __p) = __a; }
__SIMD void _mm_stream_si128(void *__p, __m128i __a) { __builtin_nontemporal_store(__a, (__m128i *)__p); }
__SIMD void _mm_stream_si32(void *__p, int __a) { __builtin_nontemporal_store(__a, (int *)__p); }
__SIMD void _mm_stream_si64(void *__p, long long __a) { __builtin_nontemporal_store(__a, (long long *)__p); }
void __llvm_maskmovdqu(__v16qs, __v16qs, char *) __asm__("llvm.x86.sse2.maskmov.dqu");
__SIMD void _mm_maskmoveu_si128(__m128i __a, __m128i __mask, char *__p) {
  __llvm_maskmovdqu((__v16qs)__a, (__v16qs)__mask, __p);
}

/* ---- Conversions, and casts that keep the bits ---- */

__SIMD_LLVM1(int, _mm_cvtsd_si32, __m128d, int, __m128d, "x86.sse2.cvtsd2si")
__SIMD_LLVM1(long long, _mm_cvtsd_si64, __m128d, long long, __m128d, "x86.sse2.cvtsd2si64")
__SIMD_LLVM1(int, _mm_cvttsd_si32, __m128d, int, __m128d, "x86.sse2.cvttsd2si")
__SIMD_LLVM1(long long, _mm_cvttsd_si64, __m128d, long long, __m128d, "x86.sse2.cvttsd2si64")
__SIMD_LLVM1(__m128i, _mm_cvtpd_epi32, __m128d, __v4si, __m128d, "x86.sse2.cvtpd2dq")
__SIMD_LLVM1(__m128i, _mm_cvttpd_epi32, __m128d, __v4si, __m128d, "x86.sse2.cvttpd2dq")
__SIMD_LLVM1(__m128, _mm_cvtpd_ps, __m128d, __m128, __m128d, "x86.sse2.cvtpd2ps")
__SIMD __m64 _mm_cvtpd_pi32(__m128d __a) { return __simd_low(_mm_cvtpd_epi32(__a)); }
__SIMD __m64 _mm_cvttpd_pi32(__m128d __a) { return __simd_low(_mm_cvttpd_epi32(__a)); }
__SIMD __m128d _mm_cvtpi32_pd(__m64 __a) { return __builtin_convertvector((__v2si)__a, __m128d); }
__SIMD __m128d _mm_cvtepi32_pd(__m128i __a) { return _mm_cvtpi32_pd(__simd_low(__a)); }
__SIMD __m128d _mm_cvtps_pd(__m128 __a) { return __builtin_convertvector(__builtin_shufflevector(__a, __a, 0, 1), __m128d); }
__m128 __llvm_cvtsd2ss(__m128, __m128d) __asm__("llvm.x86.sse2.cvtsd2ss");
__SIMD __m128 _mm_cvtsd_ss(__m128 __a, __m128d __b) { return __llvm_cvtsd2ss(__a, __b); }
__SIMD __m128d _mm_cvtss_sd(__m128d __a, __m128 __b) { __a[0] = __b[0]; return __a; }
__SIMD double _mm_cvtsd_f64(__m128d __a) { return __a[0]; }
__SIMD __m128i _mm_cvtsi32_si128(int __a) { return (__m128i)(__v4si){__a, 0, 0, 0}; }
__SIMD __m128i _mm_cvtsi64_si128(long long __a) { return (__m128i){__a, 0}; }
__SIMD int _mm_cvtsi128_si32(__m128i __a) { return ((__v4si)__a)[0]; }
__SIMD long long _mm_cvtsi128_si64(__m128i __a) { return __a[0]; }

__SIMD __m128d _mm_castps_pd(__m128 __a) { return (__m128d)__a; }
__SIMD __m128i _mm_castps_si128(__m128 __a) { return (__m128i)__a; }
__SIMD __m128 _mm_castpd_ps(__m128d __a) { return (__m128)__a; }
__SIMD __m128i _mm_castpd_si128(__m128d __a) { return (__m128i)__a; }
__SIMD __m128 _mm_castsi128_ps(__m128i __a) { return (__m128)__a; }
__SIMD __m128d _mm_castsi128_pd(__m128i __a) { return (__m128d)__a; }

/* ---- The cache, and the control and status register ---- */

void __llvm_clflush(const void *) __asm__("llvm.x86.sse2.clflush");
void __llvm_lfence(void) __asm__("llvm.x86.sse2.lfence");
void __llvm_mfence(void) __asm__("llvm.x86.sse2.mfence");
void __llvm_pause(void) __asm__("llvm.x86.sse2.pause");
__SIMD void _mm_clflush(const void *__p) { __llvm_clflush(__p); }
__SIMD void _mm_lfence(void) { __llvm_lfence(); }
__SIMD void _mm_mfence(void) { __llvm_mfence(); }
__SIMD void _mm_pause(void) { __llvm_pause(); }

#define _MM_DENORMALS_ZERO_OFF 0x0000U
#define _MM_DENORMALS_ZERO_ON 0x0040U
#define _MM_DENORMALS_ZERO_MASK 0x0040U
#define _MM_GET_DENORMALS_ZERO_MODE() (_mm_getcsr() & _MM_DENORMALS_ZERO_MASK)
#define _MM_SET_DENORMALS_ZERO_MODE(bits) _mm_setcsr((_mm_getcsr() & ~_MM_DENORMALS_ZERO_MASK) | (bits))

#endif
