// A model of another blocks runtime, for where the real one is not packaged. With STEP 1 it
// counts as Debian's does, and with STEP 2 as libdispatch's does. Its cells have no helpers.
#include <Block_private.h>
#include <stdlib.h>
#include <string.h>

enum { FULL = 0x10000 - STEP };

void *_NSConcreteStackBlock[32], *_NSConcreteGlobalBlock[32];

// Returns whether the last reference went. A count that is full stays so, and none goes below zero.
static bool count(int *flags, int change) {
  int seen = __atomic_load_n(flags, __ATOMIC_RELAXED);
  while ((seen & FULL) != FULL && (change > 0 || (seen & FULL) != 0))
    if (__atomic_compare_exchange_n(flags, &seen, seen + change, true, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED))
      return ((seen + change) & 0xffff) == 0;
  return false;
}

static void retain(int *flags) { count(flags, STEP); }

bool _Block_tryRetain(const void *block) {
  retain(&((struct Block_layout *)block)->flags);
  return true;
}

void *_Block_copy(const void *pointer) {
  struct Block_layout *block = (void *)pointer;
  if (block->flags & BLOCK_NEEDS_FREE) {
    retain(&block->flags);
    return block;
  }
  struct Block_layout *copy = memcpy(malloc(block->descriptor->size), block, block->descriptor->size);
  copy->flags |= BLOCK_NEEDS_FREE | STEP;
  if (copy->flags & BLOCK_HAS_COPY_DISPOSE) copy->descriptor->copy(copy, block);
  return copy;
}

void _Block_release(const void *pointer) {
  struct Block_layout *block = (void *)pointer;
  if (!count(&block->flags, -STEP)) return;
  if (block->flags & BLOCK_HAS_COPY_DISPOSE) block->descriptor->dispose(block);
  free(block);
}

static void *share(struct Block_byref *cell) {
  if ((cell->forwarding->flags & FULL) != 0) {
    retain(&cell->forwarding->flags);
    return cell->forwarding;
  }
  struct Block_byref *copy = malloc(cell->size); // its isa is left undefined
  memcpy(&copy->flags, &cell->flags, cell->size - offsetof(struct Block_byref, flags));
  copy->flags |= BLOCK_NEEDS_FREE | 2 * STEP;
  return cell->forwarding = copy->forwarding = copy;
}

void _Block_object_assign(void *destination, const void *object, int kind) {
  *(void **)destination = kind == BLOCK_FIELD_IS_BYREF ? share((void *)object) : _Block_copy(object);
}

void _Block_object_dispose(const void *object, int kind) {
  const struct Block_byref *cell = object;
  if (kind != BLOCK_FIELD_IS_BYREF) _Block_release(object);
  else if (count(&cell->forwarding->flags, -STEP)) free(cell->forwarding);
}
