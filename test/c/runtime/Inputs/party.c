#include "party.h"
#include <Block.h>
#include <stdint.h>

typedef int (^Answer)(void);

// Debian's Block.h lacks these.
void _Block_object_assign(void *destination, const void *object, const int kind);
void _Block_object_dispose(const void *object, const int kind);

static int is_aligned(const void *address) {
  volatile uintptr_t bits = (uintptr_t)address;
  return bits % 128 == 0;
}

static void *make(enum shape shape) {
  int value = 42;
  __block int shared = 42;
  Answer inner = ^{ return (shared + value) / 2; };
  _Alignas(128) int aligned = 21;
  __block _Alignas(128) int aligned_shared = 21;
  switch (shape) {
  case PLAIN: return Block_copy(^{ return value; });
  case SHARED: return Block_copy(^{ return shared; });
  case NESTED: return Block_copy(^{ return inner(); });
  default:
#ifdef KEEPS_ALIGNMENT
    return Block_copy(^{ return aligned * is_aligned(&aligned) + aligned_shared * is_aligned(&aligned_shared); });
#else
    return Block_copy(^{ return aligned + aligned_shared; });
#endif
  }
}

static int call(void *block) { return ((Answer)block)(); }

static void *wrap(void *block) {
  Answer inner = block;
  return Block_copy(^{ return inner(); });
}

const struct party party = {make, call, _Block_copy, _Block_release, wrap, _Block_object_assign, _Block_object_dispose};
