/* MMX. The intrinsics are in the compiler, so this and the headers that build on it
 * hold only types and constants, and a pragma that switches a set on. */
#ifndef __MMINTRIN_H
#define __MMINTRIN_H

#pragma minicc intrinsics sse2

typedef long long __m64 __attribute__((__vector_size__(8), __aligned__(8)));

/* The same bits seen as lanes, under the names that other compilers give them. */
typedef char __v8qi __attribute__((__vector_size__(8)));
typedef signed char __v8qs __attribute__((__vector_size__(8)));
typedef unsigned char __v8qu __attribute__((__vector_size__(8)));
typedef short __v4hi __attribute__((__vector_size__(8)));
typedef unsigned short __v4hu __attribute__((__vector_size__(8)));
typedef int __v2si __attribute__((__vector_size__(8)));
typedef unsigned __v2su __attribute__((__vector_size__(8)));
typedef long long __v1di __attribute__((__vector_size__(8)));
typedef unsigned long long __v1du __attribute__((__vector_size__(8)));

#endif
