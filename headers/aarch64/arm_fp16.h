/* Arithmetic on one half-precision number. The compiler itself knows the intrinsics. */
#ifndef __ARM_FP16_H
#define __ARM_FP16_H

#include <stdint.h>

typedef __fp16 float16_t;

#pragma minicc intrinsics fp16

#endif
