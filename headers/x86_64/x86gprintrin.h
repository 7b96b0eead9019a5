/* The intrinsics on general registers. */
#ifndef __X86GPRINTRIN_H
#define __X86GPRINTRIN_H

#include <popcntintrin.h>

#pragma minicc intrinsics general

#define _XCR_XFEATURE_ENABLED_MASK 0

#endif
