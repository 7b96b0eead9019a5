// Each operation of stdatomic.h returns the old value and leaves the new one.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -std=c23 %s -o %t && %t
#include <assert.h>
#include <stdatomic.h>

struct Pair { int x, y; };

int main(void) {
  atomic_int n;
  atomic_init(&n, 1);
  assert(atomic_fetch_add(&n, 5) == 1 && atomic_fetch_sub(&n, 2) == 6 && atomic_fetch_or(&n, 5) == 4);
  assert(atomic_fetch_and(&n, 6) == 5 && atomic_fetch_xor(&n, 6) == 4 && atomic_exchange(&n, 9) == 2);
  int expected = 8;
  assert(!atomic_compare_exchange_strong(&n, &expected, 3) && expected == 9);
  while (!atomic_compare_exchange_weak(&n, &expected, 3)) {}
  assert(atomic_load_explicit(&n, memory_order_acquire) == 3 && atomic_is_lock_free(&n));

  int array[3];
  _Atomic(int *) pointer = array;
  atomic_fetch_add_explicit(&pointer, 2, memory_order_relaxed);
  assert(atomic_load(&pointer) == &array[2]);

  _Atomic struct Pair pair;
  atomic_store(&pair, (struct Pair){1, 2});
  assert(atomic_load(&pair).y == 2);

  atomic_flag flag = ATOMIC_FLAG_INIT;
  assert(!atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set(&flag));
  atomic_flag_clear(&flag);
  atomic_thread_fence(memory_order_seq_cst);
  atomic_signal_fence(memory_order_seq_cst);
  assert(!atomic_flag_test_and_set_explicit(&flag, memory_order_acquire));
}
