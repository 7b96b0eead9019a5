/* POPCNT, and with it CRC32. */
#ifndef __POPCNTINTRIN_H
#define __POPCNTINTRIN_H

#pragma minicc intrinsics popcnt

#endif
