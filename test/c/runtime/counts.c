// Counts go past 65,535 and come back, and one that leaks past 2^31 is pinned.
// RUN: %minicc %s -o %t && %valgrind %t | FileCheck %s
#include <Block_private.h>
#include <stdio.h>

enum { MANY = 70000 };
static int (^sharers[MANY])(void);
static int (^pinned)(void);
static int destroyed;

static void count_destruction(const void *block) { destroyed++; }

int main(void) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), .destructInstance = count_destruction});
  int value = 5;
  int (^get)(void) = Block_copy(^{ return value; });
  for (int i = 0; i < MANY; i++) sharers[i] = Block_copy(get);
  for (int i = 0; i < MANY; i++) Block_release(sharers[i]);
  printf("destroyed %d\n", destroyed); // CHECK: destroyed 0
  Block_release(get);
  printf("destroyed %d\n", destroyed); // CHECK: destroyed 1

  __block int shared = 0;
  for (int i = 0; i < MANY; i++) sharers[i] = Block_copy(^{ return ++shared; });
  for (int i = 0; i < MANY; i++) sharers[i](), Block_release(sharers[i]), sharers[i] = 0;
  printf("shared %d\n", shared); // CHECK: shared 70000

  pinned = Block_copy(^{ return value; });
  struct Block_layout *layout = (void *)pinned;
  for (int i = 0; i < MANY; i++) (void)Block_copy(pinned);
  layout->reserved = -1;
  Block_release(Block_copy(pinned));
  printf("pinned %x\n", layout->reserved); // CHECK: pinned c0000000
}
