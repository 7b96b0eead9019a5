/* SSE3. */
#ifndef __PMMINTRIN_H
#define __PMMINTRIN_H

#include <emmintrin.h>

#pragma minicc intrinsics sse3

#endif
