/* AES and PCLMUL. */
#ifndef __WMMINTRIN_H
#define __WMMINTRIN_H

#include <emmintrin.h>

#pragma minicc intrinsics aes

#endif
