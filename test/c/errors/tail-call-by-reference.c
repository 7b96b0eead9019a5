// REQUIRES: x86_64
// RUN: %verify %s
#define MS __attribute__((ms_abi))
MS long wide(__int128), narrow(long);
MS long f(__int128 a) { __attribute__((musttail)) return wide(a); } // error: which is passed in memory
MS long g(long a) { __attribute__((musttail)) return narrow(a); }
