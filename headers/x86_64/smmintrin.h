/* SSE4.1 and SSE4.2. */
#ifndef __SMMINTRIN_H
#define __SMMINTRIN_H

#include <popcntintrin.h>
#include <tmmintrin.h>

#pragma minicc intrinsics sse4

#define _MM_FROUND_TO_NEAREST_INT 0
#define _MM_FROUND_TO_NEG_INF 1
#define _MM_FROUND_TO_POS_INF 2
#define _MM_FROUND_TO_ZERO 3
#define _MM_FROUND_CUR_DIRECTION 4
#define _MM_FROUND_RAISE_EXC 0
#define _MM_FROUND_NO_EXC 8
#define _MM_FROUND_NINT 0
#define _MM_FROUND_FLOOR 1
#define _MM_FROUND_CEIL 2
#define _MM_FROUND_TRUNC 3
#define _MM_FROUND_RINT 4
#define _MM_FROUND_NEARBYINT (_MM_FROUND_CUR_DIRECTION | _MM_FROUND_NO_EXC)

#define _mm_test_all_ones(a) _mm_testc_si128((a), _mm_set1_epi32(-1))

/* The immediate of _mm_insert_ps: the lane to read, the lane to write, and a bit for each lane to clear. */
#define _MM_MK_INSERTPS_NDX(from, to, cleared) (((from) << 6) | ((to) << 4) | (cleared))
#define _MM_PICK_OUT_PS(a, lane) _mm_insert_ps(_mm_setzero_ps(), (a), _MM_MK_INSERTPS_NDX((lane), 0, 14))
#define _MM_EXTRACT_FLOAT(to, a, lane) \
  do { \
    (to) = ((__v4sf)(a))[lane]; \
  } while (0)

/* The fields of a string search's immediate. */
#define _SIDD_UBYTE_OPS 0x00
#define _SIDD_UWORD_OPS 0x01
#define _SIDD_SBYTE_OPS 0x02
#define _SIDD_SWORD_OPS 0x03
#define _SIDD_CMP_EQUAL_ANY 0x00
#define _SIDD_CMP_RANGES 0x04
#define _SIDD_CMP_EQUAL_EACH 0x08
#define _SIDD_CMP_EQUAL_ORDERED 0x0c
#define _SIDD_POSITIVE_POLARITY 0x00
#define _SIDD_NEGATIVE_POLARITY 0x10
#define _SIDD_MASKED_POSITIVE_POLARITY 0x20
#define _SIDD_MASKED_NEGATIVE_POLARITY 0x30
#define _SIDD_LEAST_SIGNIFICANT 0x00
#define _SIDD_MOST_SIGNIFICANT 0x40
#define _SIDD_BIT_MASK 0x00
#define _SIDD_UNIT_MASK 0x40

#endif
