/* Every x86 intrinsic that minicc has. */
#ifndef __X86INTRIN_H
#define __X86INTRIN_H

#include <immintrin.h>

#endif
