// Each sort of statement, for a debugger to step through.
#include "steps.h"

struct pair { long first; double second; };
struct large { long items[5]; };
volatile int sink, finished;

static void nothing(void) {}

static void release(int *resource) {
  sink += *resource;
}

static int loops(int limit) {
  int total = 0;
  for (int i = 0; i < limit; i++) {
    if (i == 1)
      continue;
    total += i;
  }
  while (total < 4)
    total++;
  do {
    total--;
  } while (total > 2);
  for (;;) {
    if (total++ > 2)
      break;
  }
again:
  if (--total > 2)
    goto again;
  return total;
}

static int choose(int key) {
  switch (key) {
  case 0:
    sink = 1;
  case 1: sink = 2;
    break;
  case 2:
  case 3:
    return 3;
  case 4:
    break;
  default:
    sink = key > 6 ? 4
                   : 5;
  }
  if (key > 0 &&
      key < 5)
    sink++;
  else if (key)
    sink--;
  return 0;
}

static struct large
aggregates(struct pair p, struct large l, char c, float f)
{
  l.items[0] = p.first + c + f;
  return l;
}

static int factorial(int n) {
  return n < 2 ? 1 : n * factorial(n - 1);
}

int main(void) {
  nothing();
  sink = loops(3) + factorial(3);
  choose(0);
  choose(3);
  choose(4);
  choose(7);
  {
    __attribute__((cleanup(release))) int resource = 2;
    _Alignas(64) int aligned = 3;
    sink = aligned;
  }
  aggregates((struct pair){1, 2.5}, (struct large){{1, 2, 3, 4, 5}}, 'c', 1.5f);
  sink = sum_of_squares(2);
  sink = sum_of_squares(1);
  finished = 1;
  return 0;
}
