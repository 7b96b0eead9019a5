// With AVX, a 16-byte atomic load does not write. What changes the value still needs no LLVM.
// REQUIRES: x86_64
// RUN: %minicc -march=x86-64-v3 -c %s -DLOAD -o %t.o && llvm-objdump -d %t.o | FileCheck %s --check-prefix=LOAD
// RUN: %minicc -march=x86-64-v3 -fbackend=native -c %s -o %t.o && llvm-objdump -d %t.o | FileCheck %s

#ifdef LOAD
// LOAD: vmov{{aps|dqa}} (%r
__int128 load(__int128 *p) { return __atomic_load_n(p, __ATOMIC_SEQ_CST); }
#else
// CHECK: cmpxchg16b
__int128 add(__int128 *p) { return __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST); }
#endif
