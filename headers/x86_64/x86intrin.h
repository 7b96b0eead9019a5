/* The same as immintrin.h. */
#ifndef __X86INTRIN_H
#define __X86INTRIN_H

#include <immintrin.h>

#endif
