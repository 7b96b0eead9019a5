// RUN: %minicc %s -o %t && %t
#include <assert.h>

static _Thread_local int own[4] = {1, 2, 3, 4};
static int shared[4];

static int *pick(int n) { return n == 1 ? &own[2] : n == 2 ? (int *)8 : own; }

int main(void) {
  assert(*pick(1) == 3 && pick(2) == (int *)8 && *pick(3) == 1);
  unsigned __int128 address = (unsigned __int128)(unsigned long)&shared[1];
  assert((int *)(unsigned long)address == shared + 1 && !(address >> 64));
  __int128 index = 2;
  shared[index] = 5;
  assert(shared[2] == 5);
}
