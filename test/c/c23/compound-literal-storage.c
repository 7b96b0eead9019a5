// Storage classes on compound literals (C23 6.5.3.6), which clang 22 lacks.
// RUN: %minicc %s -std=c23 -o %t && %t
#include "../Inputs/check.h"
#include <pthread.h>

struct Point { int x, y; };
static int *counter() { return &(static int){10}; }
static void *own(void *) { return &(static thread_local int){3}; }

int main() {
  static struct Point *origin = &(static struct Point){1, 2};
  static int folded = (constexpr struct Point){3, 4}.y;
  ++*counter();
  EXPECT(++*counter() == 12 && origin->y == 2 && folded == 4 && (register int){5} == 5);
  EXPECT_TYPE(&(constexpr int){1}, const int *);

  pthread_t thread;
  void *other;
  pthread_create(&thread, nullptr, own, nullptr);
  pthread_join(thread, &other);
  EXPECT(other != own(nullptr) && *(int *)own(nullptr) == 3);
}
