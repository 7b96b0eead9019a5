/* What mmintrin.h, xmmintrin.h and emmintrin.h share: the vector types, and the
 * macros that stamp out families of intrinsics.
 *
 * An intrinsic is a vector operator where C has one, and otherwise a call to an
 * LLVM intrinsic, declared as a function whose asm label is LLVM's name for it.
 * Only names that LLVM 14 to 22 all know are used. */
#ifndef __MINICC_SIMD_H
#define __MINICC_SIMD_H

#define __SIMD static __inline__ __attribute__((__always_inline__))
#define __SIMD_TYPE(name, lane, size) typedef lane name __attribute__((__vector_size__(size)));

typedef long long __m64 __attribute__((__vector_size__(8), __aligned__(8)));
typedef float __m128 __attribute__((__vector_size__(16), __aligned__(16)));
typedef double __m128d __attribute__((__vector_size__(16), __aligned__(16)));
typedef long long __m128i __attribute__((__vector_size__(16), __aligned__(16)));
typedef float __m128_u __attribute__((__vector_size__(16), __aligned__(1)));
typedef double __m128d_u __attribute__((__vector_size__(16), __aligned__(1)));
typedef long long __m128i_u __attribute__((__vector_size__(16), __aligned__(1)));

/* The same bits seen as lanes, under the names that other compilers give them. */
__SIMD_TYPE(__v8qi, char, 8)
__SIMD_TYPE(__v8qs, signed char, 8)
__SIMD_TYPE(__v8qu, unsigned char, 8)
__SIMD_TYPE(__v4hi, short, 8)
__SIMD_TYPE(__v4hu, unsigned short, 8)
__SIMD_TYPE(__v2si, int, 8)
__SIMD_TYPE(__v2su, unsigned, 8)
__SIMD_TYPE(__v1di, long long, 8)
__SIMD_TYPE(__v1du, unsigned long long, 8)
__SIMD_TYPE(__v16qi, char, 16)
__SIMD_TYPE(__v16qs, signed char, 16)
__SIMD_TYPE(__v16qu, unsigned char, 16)
__SIMD_TYPE(__v8hi, short, 16)
__SIMD_TYPE(__v8hu, unsigned short, 16)
__SIMD_TYPE(__v4si, int, 16)
__SIMD_TYPE(__v4su, unsigned, 16)
__SIMD_TYPE(__v2di, long long, 16)
__SIMD_TYPE(__v2du, unsigned long long, 16)
__SIMD_TYPE(__v4sf, float, 16)
__SIMD_TYPE(__v2df, double, 16)

/* A function of one or two vectors, __a and __b, that returns the same type. */
#define __SIMD_UNARY(type, name, ...) __SIMD type name(type __a) { return (type)(__VA_ARGS__); }
#define __SIMD_BINARY(type, name, ...) __SIMD type name(type __a, type __b) { return (type)(__VA_ARGS__); }
#define __SIMD_OPERATOR(type, name, lanes, op) __SIMD_BINARY(type, name, (lanes)__a op (lanes)__b)
#define __SIMD_SHUFFLE(type, name, lanes, ...) \
  __SIMD_BINARY(type, name, __builtin_shufflevector((lanes)__a, (lanes)__b, __VA_ARGS__))

/* An intrinsic that is one of LLVM's. Its operands and result are 128-bit vectors or scalars. */
#define __SIMD_LLVM1(result, name, type, llvm_result, lanes, label) \
  llvm_result __llvm##name(lanes) __asm__("llvm." label); \
  __SIMD result name(type __a) { return (result)__llvm##name((lanes)__a); }
#define __SIMD_LLVM2(result, name, type, label) \
  result __llvm##name(type, type) __asm__("llvm." label); \
  __SIMD result name(type __a, type __b) { return __llvm##name(__a, __b); }

/* The object of a type at any address, whatever type it really has. */
#define __SIMD_AT(type, address) \
  (((struct __attribute__((__packed__, __may_alias__)) { type __value; } *)(address))->__value)

/* An MMX operation is the SSE2 one on the low half of a register. */
__SIMD __m128i __simd_widen(__m64 __a) { return (__m128i){__a[0], 0}; }
__SIMD __m64 __simd_low(__m128i __a) { return (__m64){__a[0]}; }

/* The integer instructions that have both forms. */
#define __SIMD_INTEGER(name, result, lanes, label) \
  result __llvm_##name(lanes, lanes) __asm__("llvm." label); \
  __SIMD_BINARY(__m128i, __simd_##name, __llvm_##name((lanes)__a, (lanes)__b))
#define __SIMD_SHIFT(name, lanes, label, suffix) \
  __SIMD_INTEGER(name, lanes, lanes, "x86.sse2." label suffix) \
  lanes __llvm_##name##i(lanes, int) __asm__("llvm.x86.sse2." label "i" suffix); \
  __SIMD __m128i __simd_##name##i(__m128i __a, int __count) { return (__m128i)__llvm_##name##i((lanes)__a, __count); }

__SIMD_INTEGER(paddsb, __v16qs, __v16qs, "sadd.sat.v16i8")
__SIMD_INTEGER(paddsw, __v8hi, __v8hi, "sadd.sat.v8i16")
__SIMD_INTEGER(paddusb, __v16qs, __v16qs, "uadd.sat.v16i8")
__SIMD_INTEGER(paddusw, __v8hi, __v8hi, "uadd.sat.v8i16")
__SIMD_INTEGER(psubsb, __v16qs, __v16qs, "ssub.sat.v16i8")
__SIMD_INTEGER(psubsw, __v8hi, __v8hi, "ssub.sat.v8i16")
__SIMD_INTEGER(psubusb, __v16qs, __v16qs, "usub.sat.v16i8")
__SIMD_INTEGER(psubusw, __v8hi, __v8hi, "usub.sat.v8i16")
__SIMD_INTEGER(pmaxsw, __v8hi, __v8hi, "smax.v8i16")
__SIMD_INTEGER(pminsw, __v8hi, __v8hi, "smin.v8i16")
__SIMD_INTEGER(pmaxub, __v16qs, __v16qs, "umax.v16i8")
__SIMD_INTEGER(pminub, __v16qs, __v16qs, "umin.v16i8")
__SIMD_INTEGER(pavgb, __v16qs, __v16qs, "x86.sse2.pavg.b")
__SIMD_INTEGER(pavgw, __v8hi, __v8hi, "x86.sse2.pavg.w")
__SIMD_INTEGER(pmulhw, __v8hi, __v8hi, "x86.sse2.pmulh.w")
__SIMD_INTEGER(pmulhuw, __v8hi, __v8hi, "x86.sse2.pmulhu.w")
__SIMD_INTEGER(pmaddwd, __v4si, __v8hi, "x86.sse2.pmadd.wd")
__SIMD_INTEGER(psadbw, __v2di, __v16qs, "x86.sse2.psad.bw")
__SIMD_INTEGER(packsswb, __v16qs, __v8hi, "x86.sse2.packsswb.128")
__SIMD_INTEGER(packssdw, __v8hi, __v4si, "x86.sse2.packssdw.128")
__SIMD_INTEGER(packuswb, __v16qs, __v8hi, "x86.sse2.packuswb.128")
__SIMD_SHIFT(psllw, __v8hi, "psll", ".w")
__SIMD_SHIFT(pslld, __v4si, "psll", ".d")
__SIMD_SHIFT(psllq, __v2di, "psll", ".q")
__SIMD_SHIFT(psraw, __v8hi, "psra", ".w")
__SIMD_SHIFT(psrad, __v4si, "psra", ".d")
__SIMD_SHIFT(psrlw, __v8hi, "psrl", ".w")
__SIMD_SHIFT(psrld, __v4si, "psrl", ".d")
__SIMD_SHIFT(psrlq, __v2di, "psrl", ".q")

#define __SIMD_MMX(name, instruction) \
  __SIMD_BINARY(__m64, name, __simd_low(__simd_##instruction(__simd_widen(__a), __simd_widen(__b))))

#endif
