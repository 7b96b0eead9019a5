// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// RUN: %minicc %s -fPIC -o %t && %t
#include "../Inputs/check.h"
#include <pthread.h>
#include <stdalign.h>
#include <stdnoreturn.h>
#include <threads.h>

_Thread_local int counter = 5;
static thread_local struct { char text[8]; alignas(64) long items[4]; } record = {"start"};
static __thread int *pointer;

static noreturn void *work(void *main_counter) {
  extern _Thread_local int counter;
  static _Thread_local int calls;
  EXPECT(&counter != main_counter && counter++ == 5 && ++calls == 1 && !pointer && record.text[0] == 's');
  EXPECT(is_aligned(record.items, alignof(__typeof__(record))));
  pointer = &counter, record.text[0] = 'w';
  pthread_exit(0);
}

int main(void) {
  counter = 1;
  for (int i = 0; i < 2; i++) {
    pthread_t thread;
    pthread_create(&thread, 0, work, &counter);
    pthread_join(thread, 0);
  }
  EXPECT(counter == 1 && !pointer && record.text[0] == 's');
}
