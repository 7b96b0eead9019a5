// No reference is lost while threads take a block's count, and its variable's, past 16 bits.
// RUN: %minicc -O2 -pthread %s -o %t && %t
// RUN: %minicc -O2 -pthread -static %s -o %t && %t
// RUN: %if native %{ %minicc -O1 -fsanitize=thread %s -o %t && %t %}
// RUN: %if native %{ %minicc -O1 -fsanitize=address %s -o %t && %t %}
#include <Block_private.h>
#include <assert.h>
#include <pthread.h>

enum { THREADS = 4, EACH = 20000 };
typedef int (^Get)(void);

static pthread_barrier_t barrier;
static Get common, on_stack, sharers[THREADS][EACH];
static _Atomic int destroyed;
static void count_destruction(const void *block) { destroyed++; }

static void *work(void *argument) {
  Get *mine = argument;
  for (int i = 0; i < EACH; i++) {
    (void)Block_copy(common);
    Block_release(Block_copy(common));
    mine[i] = Block_copy(on_stack);
  }
  pthread_barrier_wait(&barrier);
  for (int i = 0; i < EACH; i++) {
    assert(mine[i]() == 5 && common() == 5);
    Block_release(mine[i]);
    Block_release(common);
    mine[i] = 0;
  }
  return 0;
}

int main(void) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), .destructInstance = count_destruction});
  __block int shared = 5;
  on_stack = ^{ return shared; };
  common = Block_copy(on_stack);
  pthread_t threads[THREADS];
  pthread_barrier_init(&barrier, 0, THREADS);
  for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], 0, work, sharers[i]);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], 0);
  assert(destroyed == THREADS * EACH);
  Block_release(common);
  assert(destroyed == THREADS * EACH + 1);
}
