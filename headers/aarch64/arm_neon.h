/* The types of Advanced SIMD. The compiler itself knows the intrinsics. */
#ifndef __ARM_NEON_H
#define __ARM_NEON_H

#include <arm_fp16.h>

typedef __bf16 bfloat16_t;
typedef float float32_t;
typedef double float64_t;
typedef uint8_t poly8_t;
typedef uint16_t poly16_t;
typedef uint64_t poly64_t;
typedef __uint128_t poly128_t;

/* Each name is pasted at once, since a program may have its own macro for one such as uint8. */
#define __NEON_VECTOR(lane, count) \
  typedef __attribute__((__neon_vector_type__(count))) lane##_t lane##x##count##_t; \
  typedef struct lane##x##count##x2_t { lane##x##count##_t val[2]; } lane##x##count##x2_t; \
  typedef struct lane##x##count##x3_t { lane##x##count##_t val[3]; } lane##x##count##x3_t; \
  typedef struct lane##x##count##x4_t { lane##x##count##_t val[4]; } lane##x##count##x4_t;

__NEON_VECTOR(int8, 8) __NEON_VECTOR(int8, 16)
__NEON_VECTOR(int16, 4) __NEON_VECTOR(int16, 8)
__NEON_VECTOR(int32, 2) __NEON_VECTOR(int32, 4)
__NEON_VECTOR(int64, 1) __NEON_VECTOR(int64, 2)
__NEON_VECTOR(uint8, 8) __NEON_VECTOR(uint8, 16)
__NEON_VECTOR(uint16, 4) __NEON_VECTOR(uint16, 8)
__NEON_VECTOR(uint32, 2) __NEON_VECTOR(uint32, 4)
__NEON_VECTOR(uint64, 1) __NEON_VECTOR(uint64, 2)
__NEON_VECTOR(float16, 4) __NEON_VECTOR(float16, 8)
__NEON_VECTOR(float32, 2) __NEON_VECTOR(float32, 4)
__NEON_VECTOR(float64, 1) __NEON_VECTOR(float64, 2)
__NEON_VECTOR(poly8, 8) __NEON_VECTOR(poly8, 16)
__NEON_VECTOR(poly16, 4) __NEON_VECTOR(poly16, 8)
__NEON_VECTOR(poly64, 1) __NEON_VECTOR(poly64, 2)

#undef __NEON_VECTOR

#pragma minicc intrinsics neon

#endif
