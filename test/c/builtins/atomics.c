// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

#define SEQUENTIAL __ATOMIC_SEQ_CST

#define SYNC(T) { \
    T v = 12; \
    EXPECT(__sync_fetch_and_add(&v, 3) == 12 && __sync_sub_and_fetch(&v, 5) == 10 && __sync_fetch_and_or(&v, 5) == 10); \
    EXPECT(__sync_and_and_fetch(&v, 6) == 6 && __sync_xor_and_fetch(&v, 3) == 5 && __sync_nand_and_fetch(&v, 4) == (T)~4); \
    EXPECT(__sync_lock_test_and_set(&v, 1) == (T)~4 && !__sync_bool_compare_and_swap(&v, 0, 2)); \
    EXPECT(__sync_val_compare_and_swap(&v, 1, 7) == 1 && v == 7); \
    __sync_lock_release(&v); \
    EXPECT(v == 0); \
  }
#define GNU(T) { \
    T v, expected = 0, other = 9; \
    __atomic_store_n(&v, 12, __ATOMIC_RELEASE); \
    EXPECT(__atomic_fetch_add(&v, 3, __ATOMIC_RELAXED) == 12 && __atomic_sub_fetch(&v, 5, OPAQUE(SEQUENTIAL)) == 10); \
    EXPECT(__atomic_or_fetch(&v, 5, __ATOMIC_ACQ_REL) == 15 && __atomic_fetch_nand(&v, 4, __ATOMIC_CONSUME) == 15); \
    EXPECT(__atomic_exchange_n(&v, 1, SEQUENTIAL) == (T)~4 && __atomic_load_n(&v, OPAQUE(__ATOMIC_ACQUIRE)) == 1); \
    EXPECT(!__atomic_compare_exchange_n(&v, &expected, 2, 0, SEQUENTIAL, __ATOMIC_RELAXED) && expected == 1); \
    while (!__atomic_compare_exchange(&v, &expected, &other, 1, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {} \
    EXPECT(__atomic_max_fetch(&v, -1, SEQUENTIAL) == ((T)-1 < 0 ? 9 : (T)-1)); \
  }
#define C11(T) { \
    _Atomic T v; \
    T expected = 5; \
    __c11_atomic_init(&v, 12); \
    EXPECT(__c11_atomic_fetch_sub(&v, 2, SEQUENTIAL) == 12 && __c11_atomic_fetch_xor(&v, 15, SEQUENTIAL) == 10); \
    EXPECT(__c11_atomic_compare_exchange_strong(&v, &expected, 6, SEQUENTIAL, SEQUENTIAL)); \
    EXPECT(__c11_atomic_exchange(&v, 7, SEQUENTIAL) == 6 && __c11_atomic_load(&v, SEQUENTIAL) == 7); \
  }
#define ALL(T) SYNC(T) GNU(T) C11(T)

int main(void) {
  ALL(signed char) ALL(unsigned short) ALL(int) ALL(unsigned long) C11(__int128)

  // Only the C11 family scales by the size of what is pointed to.
  int items[4], *plain = items, *_Atomic scaled = items;
  EXPECT(__atomic_add_fetch(&plain, 4, SEQUENTIAL) == items + 1 && __sync_bool_compare_and_swap(&plain, items + 1, 0));
  EXPECT(__c11_atomic_fetch_add(&scaled, 3, SEQUENTIAL) == items && scaled == items + 3);

  struct { long a, b, c; } large = {1, 2, 3}, replacement = {4, 5, 6}, old;
  __atomic_exchange(&large, &replacement, &old, SEQUENTIAL);
  __atomic_load(&large, &replacement, SEQUENTIAL);
  EXPECT(old.c == 3 && replacement.c == 6);

  double real = 1;
  _Bool flag = 0;
  EXPECT(__atomic_add_fetch(&real, 0.5, SEQUENTIAL) == 1.5);
  EXPECT(!__atomic_test_and_set(&flag, SEQUENTIAL) && __atomic_test_and_set(&flag, SEQUENTIAL));
  __atomic_clear(&flag, SEQUENTIAL);
  __sync_synchronize(), __atomic_thread_fence(__ATOMIC_RELAXED), __atomic_signal_fence(SEQUENTIAL);
  _Static_assert(__atomic_always_lock_free(8, 0) && !__atomic_always_lock_free(24, 0), "");
  EXPECT(!flag && __atomic_is_lock_free(4, 0) && __c11_atomic_is_lock_free(8));
}
