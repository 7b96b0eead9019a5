// Threads copy and release one heap block, and race to move one __block variable.
// RUN: %minicc -O2 -pthread %s -o %t && %t | FileCheck %s
// RUN: %if native %{ %clang19 -fblocks -O1 -fsanitize=thread -I%runtime %s %runtime/runtime.c -o %t && %t | FileCheck %s %}
// RUN: %if native %{ %clang19 -fblocks -O1 -fsanitize=address -I%runtime %s %runtime/runtime.c -o %t && %t | FileCheck %s %}
#include <Block.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, ROUNDS = 500, COPIES = 50 };
typedef void (^Task)(void);

static pthread_barrier_t barrier;
static Task on_stack, on_heap;

static void *work(void *unused) {
  for (int round = 0; round < ROUNDS; round++) {
    pthread_barrier_wait(&barrier);
    Task mine = Block_copy(on_stack), common = on_heap;
    pthread_barrier_wait(&barrier);
    for (int i = 0; i < COPIES; i++) {
      Task again = Block_copy(common);
      again();
      Block_release(again);
    }
    mine();
    Block_release(mine);
    Block_release(common); // whichever thread is last frees it
  }
  return unused;
}

int main(void) {
  static long calls, complete;
  pthread_t threads[THREADS];
  pthread_barrier_init(&barrier, NULL, THREADS + 1);
  for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, work, NULL);

  for (int round = 0; round < ROUNDS; round++) {
    // Were either variable moved twice, its threads would not all meet in one cell.
    __block int arrived = 0;
    __block Task with_helpers = ^{ __atomic_fetch_add(&complete, 1, __ATOMIC_RELAXED); };
    on_stack = ^{
      if (__atomic_add_fetch(&arrived, 1, __ATOMIC_RELAXED) == THREADS) with_helpers();
    };
    long step = 1;
    on_heap = Block_copy(^{ __atomic_fetch_add(&calls, step, __ATOMIC_RELAXED); });
    for (int i = 1; i < THREADS; i++) on_heap = Block_copy(on_heap);
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
  }
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  printf("calls %ld complete %ld\n", calls, complete); // CHECK: calls 100000 complete 500
}
