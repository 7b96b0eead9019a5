// A library that minicc 0.1 linked counts in a block's reserved word, and may pad a copy.
// RUN: %minicc %s -o %t && %valgrind %t
#include <Block_private.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int destroyed;
static void count_destruction(const void *block) { destroyed++; }

static struct Block_layout *padded_copy(void *block) {
  enum { PADDING = 16, IS_PADDED = 1 << 16 };
  char *start = malloc(PADDING + Block_size(block));
  struct Block_layout *copy = memcpy(start + PADDING, block, Block_size(block));
  ((void **)copy)[-1] = start;
  copy->flags |= BLOCK_NEEDS_FREE | IS_PADDED;
  copy->reserved = 1;
  return copy;
}

int main(int argc, char **argv) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), .destructInstance = count_destruction});
  struct Block_layout *theirs = Block_copy(padded_copy(^{ return argc; }));
  assert(theirs->reserved == 2);
  Block_release(theirs);
  Block_release(theirs);
  assert(destroyed == 1);

  // It takes a reference to a copy of ours, and outlasts us.
  struct Block_layout *ours = (void *)Block_copy(^{ return argc; });
  ours->reserved++;
  Block_release(ours);
  assert(destroyed == 1 && ours->reserved == 1);
  Block_release(ours);
  assert(destroyed == 2);
}
