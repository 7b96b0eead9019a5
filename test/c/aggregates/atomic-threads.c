// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"
#include <pthread.h>

enum { rounds = 20000, threads = 4 };
struct Wide { long a, b, c; };
static _Atomic int count;
static _Atomic double total;
static _Atomic unsigned product = 1;
static _Atomic struct Wide wide;

static void *work(void *unused) {
  for (long i = 0; i < rounds; i++) {
    count++, total += 0.5, product *= 3;
    wide = (struct Wide){i, i, i};
    struct Wide seen = wide;
    EXPECT(seen.a == seen.b && seen.b == seen.c);
  }
  return 0;
}

int main(void) {
  pthread_t workers[threads];
  for (int i = 0; i < threads; i++) pthread_create(&workers[i], 0, work, 0);
  for (int i = 0; i < threads; i++) pthread_join(workers[i], 0);
  unsigned power = 1;
  for (int i = 0; i < rounds * threads; i++) power *= 3;
  EXPECT(count == rounds * threads && total == rounds * threads / 2 && product == power);
}
