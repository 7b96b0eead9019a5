/* The blocks runtime: it moves blocks and __block variables to the heap, and
 * frees each with its last reference.
 *
 * The compiler builds both kinds of object on the stack (Block_private.h has the
 * layouts) and writes helpers that call back here for each captured block,
 * __block variable or object. A heap copy is one malloc that carries all its own
 * bookkeeping, so there is no table and no lock.
 *
 * A program and its shared libraries may each contain this file. Every exported
 * name is weak and has default visibility, so the dynamic linker binds them all
 * to the first copy, and the static variables of the others are never used. */

#include <Block_private.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((weak, visibility("default")))

EXPORT void *_NSConcreteStackBlock[32];
EXPORT void *_NSConcreteGlobalBlock[32];
EXPORT void *_NSConcreteMallocBlock[32];
EXPORT void *_NSConcreteAutoBlock[32];
EXPORT void *_NSConcreteFinalizingBlock[32];
EXPORT void *_NSConcreteWeakBlockVariable[32];

static Block_callbacks_RR callbacks;

/* ---- Memory ---- */

enum {
  MALLOC_ALIGNMENT = _Alignof(max_align_t),

  /* A flag that the ABI leaves free. The object starts some way into its
   * allocation, and the word before it points to the start. */
  IS_PADDED = 1 << 16
};

/* Valgrind calls an allocation "possibly lost" if the only pointers to it lead
 * into its middle, so nothing is padded there. */
static bool under_valgrind;

__attribute__((constructor)) static void look_for_valgrind(void) {
  const char *preloaded = getenv("LD_PRELOAD");
  under_valgrind = preloaded && strstr(preloaded, "vgpreload");
}

/* The ABI records no alignment, but two facts bound it. The original is aligned
 * well enough. And a member aligned to N comes after the header, at an offset of
 * at least N, so N is less than the size. */
static inline size_t alignment_bound(const void *original, size_t size) {
  size_t alignment = MALLOC_ALIGNMENT;
  while (2 * alignment < size && ((uintptr_t)original & (2 * alignment - 1)) == 0)
    alignment *= 2;
  return alignment;
}

/* Returns room for a copy of an object, or null, and adds the flags that
 * deallocate needs. An ordinary object often lies at a well aligned address by
 * chance, so that case has to be quick too, and glibc's aligned_alloc is not. */
static inline void *allocate_like(const void *original, size_t size, int *flags) {
  size_t alignment = alignment_bound(original, size);
  *flags |= BLOCK_NEEDS_FREE;
  if (alignment == MALLOC_ALIGNMENT)
    return malloc(size);
  if (under_valgrind)
    return aligned_alloc(alignment, (size + alignment - 1) & -alignment);

  char *start = malloc(size + alignment - MALLOC_ALIGNMENT);
  size_t padding = -(uintptr_t)start & (alignment - 1);
  if (padding == 0)
    return start;
  void **object = (void **)(start + padding);
  object[-1] = start;
  *flags |= IS_PADDED;
  return object;
}

static inline void deallocate(void *object, int flags) {
  free(flags & IS_PADDED ? ((void **)object)[-1] : object);
}

/* Copies what follows an object's header. That is most often one or two words,
 * which two overlapping moves copy in less time than a call takes. */
static inline void copy_payload(void *to, const void *from, size_t header, size_t size) {
  const size_t word = sizeof(void *);
  if (size >= header + word && size <= header + 2 * word) {
    memcpy((char *)to + header, (const char *)from + header, word);
    memcpy((char *)to + size - word, (const char *)from + size - word, word);
  } else {
    memcpy((char *)to + header, (const char *)from + header, size - header);
  }
}

/* A copy helper has no way to report failure. */
_Noreturn static void out_of_memory(void) {
  fputs("blocks runtime: out of memory while copying what a block captures\n", stderr);
  abort();
}

/* ---- Reference counts ---- */

/* A count that leaked references push past the limit is held at PINNED, far
 * from both the limit and zero, so that it can never wrap and free the object. */
#define COUNT_LIMIT 0x80000000u
#define COUNT_PINNED 0xc0000000u

static inline void add_reference(unsigned *count) {
  if (__atomic_fetch_add(count, 1, __ATOMIC_RELAXED) >= COUNT_LIMIT)
    __atomic_store_n(count, COUNT_PINNED, __ATOMIC_RELAXED);
}

/* Reports whether the reference was the last. Unless there are weak references,
 * nobody can race with the holder of the only one, which saves an atomic update. */
static inline bool drop_reference(unsigned *count, bool weak_references) {
  if (!weak_references && __atomic_load_n(count, __ATOMIC_ACQUIRE) == 1) {
    __atomic_store_n(count, 0, __ATOMIC_RELAXED);
    return true;
  }
  unsigned before = __atomic_fetch_sub(count, 1, __ATOMIC_ACQ_REL);
  if (before >= COUNT_LIMIT)
    __atomic_store_n(count, COUNT_PINNED, __ATOMIC_RELAXED);
  return before == 1;
}

/* A count has a word to itself, so the flags of a heap object never change. */
static inline unsigned *block_count(const struct Block_layout *block) {
  return (unsigned *)&block->reserved;
}

static inline unsigned *byref_count(struct Block_byref *cell) {
  return (unsigned *)&cell->isa;
}

/* ---- Blocks ---- */

static inline bool is_heap_block(const struct Block_layout *block) {
  return block && block->flags & BLOCK_NEEDS_FREE;
}

static inline void *copy_stack_block(struct Block_layout *block) {
  struct Block_descriptor *descriptor = block->descriptor;
  int flags = block->flags;
  struct Block_layout *copy = allocate_like(block, descriptor->size, &flags);
  if (!copy)
    return NULL;
  copy->isa = _NSConcreteMallocBlock;
  copy->flags = flags;
  *block_count(copy) = 1;
  copy->invoke = block->invoke;
  copy->descriptor = descriptor;
  copy_payload(copy, block, sizeof *block, descriptor->size);
  if (flags & BLOCK_HAS_COPY_DISPOSE)
    descriptor->copy(copy, block);
  return copy;
}

static inline void destroy_block(struct Block_layout *block) {
  if (block->flags & BLOCK_HAS_COPY_DISPOSE)
    block->descriptor->dispose(block);
  if (callbacks.destructInstance)
    callbacks.destructInstance(block);
  deallocate(block, block->flags);
}

static inline void *copy_block(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  if (is_heap_block(block))
    add_reference(block_count(block));
  else if (block && !(block->flags & BLOCK_IS_GLOBAL))
    return copy_stack_block(block);
  return block;
}

static inline void release_block(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  if (!is_heap_block(block))
    return;
  /* A weak reference must be cleared when the block dies, which takes a callback or a destructor. */
  bool weak_references = callbacks.size != 0 || block->flags & BLOCK_HAS_CTOR;
  if (drop_reference(block_count(block), weak_references))
    destroy_block(block);
}

EXPORT void *_Block_copy(const void *block) {
  return copy_block(block);
}

EXPORT void *_Block_copy_collectable(const void *block) {
  return copy_block(block);
}

EXPORT void _Block_release(const void *block) {
  release_block(block);
}

EXPORT bool _Block_tryRetain(const void *block) {
  if (!is_heap_block(block))
    return true;
  unsigned *count = block_count(block);
  unsigned seen = __atomic_load_n(count, __ATOMIC_RELAXED);
  while (seen != 0 && seen < COUNT_LIMIT)
    if (__atomic_compare_exchange_n(count, &seen, seen + 1, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      return true;
  return seen != 0;
}

EXPORT bool _Block_isDeallocating(const void *block) {
  return is_heap_block(block) && __atomic_load_n(block_count(block), __ATOMIC_RELAXED) == 0;
}

/* ---- __block variables ---- */

/* Several threads may copy blocks that share a variable still on the stack, and
 * exactly one must move it. The isa word of the stack cell decides: it goes from
 * null to a claim by the thread that moves the variable, and then to MOVED. */
#define MOVED ((void *)1)
#define ANONYMOUS_CLAIM ((void *)2)

static void move_to_heap(struct Block_byref *cell) {
  size_t size = (unsigned)cell->size;
  int flags = cell->flags;
  struct Block_byref *copy = allocate_like(cell, size, &flags);
  if (!copy)
    out_of_memory();
  *byref_count(copy) = 2; /* the block being copied, and the variable's scope */
  copy->forwarding = copy;
  copy->flags = flags;
  copy->size = cell->size;
  copy_payload(copy, cell, sizeof(struct Block_byref_header), size);
  cell->forwarding = copy;
  if (flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    cell->byref_keep(copy, cell);
  __atomic_store_n(&cell->isa, MOVED, __ATOMIC_RELEASE);
}

/* Moves a variable and returns true, or waits for the thread that got there first. */
static inline bool try_to_move(struct Block_byref *cell) {
  /* byref_keep may run a C++ constructor that copies a block and so comes back
   * here. The claim then names the thread, which must not wait for itself. */
  bool may_reenter = cell->flags & BLOCK_BYREF_HAS_COPY_DISPOSE;
  void *claim = may_reenter ? (void *)pthread_self() : ANONYMOUS_CLAIM;
  void *state = NULL;
  if (__atomic_compare_exchange_n(&cell->isa, &state, claim, false, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) {
    move_to_heap(cell);
    return true;
  }
  while (state != MOVED && !(may_reenter && state == claim)) {
    sched_yield();
    state = __atomic_load_n(&cell->isa, __ATOMIC_ACQUIRE);
  }
  return false;
}

/* Returns the variable's heap cell, with one more reference. */
static inline struct Block_byref *share_byref(struct Block_byref *cell) {
  bool on_stack = !(cell->flags & BLOCK_BYREF_NEEDS_FREE) && __atomic_load_n(&cell->isa, __ATOMIC_ACQUIRE) != MOVED;
  if (!on_stack || !try_to_move(cell))
    add_reference(byref_count(cell->forwarding));
  return cell->forwarding;
}

static void release_byref(struct Block_byref *cell) {
  cell = cell->forwarding;
  if (!(cell->flags & BLOCK_BYREF_NEEDS_FREE) || !drop_reference(byref_count(cell), false))
    return;
  if (cell->flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    cell->byref_destroy(cell);
  deallocate(cell, cell->flags);
}

/* ---- What the compiler's helpers call ---- */

/* Both functions leave alone any kind with BLOCK_BYREF_CALLER: a __block variable
 * does not own the block or object that it points to. They test the kinds in
 * turn because the indirect jump of a switch is measurably slower. */

static inline bool is_byref(int kind) {
  return (kind & ~BLOCK_FIELD_IS_WEAK) == BLOCK_FIELD_IS_BYREF;
}

EXPORT void _Block_object_assign(void *destination, const void *object, const int kind) {
  const void *kept = object;
  if (is_byref(kind)) {
    kept = share_byref((struct Block_byref *)object);
  } else if (kind == BLOCK_FIELD_IS_BLOCK) {
    kept = copy_block(object);
    if (object && !kept)
      out_of_memory();
  } else if (kind == BLOCK_FIELD_IS_OBJECT && callbacks.retain) {
    callbacks.retain(object);
  }
  *(const void **)destination = kept;
}

EXPORT void _Block_object_dispose(const void *object, const int kind) {
  if (is_byref(kind))
    release_byref((struct Block_byref *)object);
  else if (kind == BLOCK_FIELD_IS_BLOCK)
    release_block(object);
  else if (kind == BLOCK_FIELD_IS_OBJECT && callbacks.release)
    callbacks.release(object);
}

EXPORT void _Block_use_RR2(const Block_callbacks_RR *chosen) {
  callbacks = *chosen;
  callbacks.size = sizeof callbacks;
}

EXPORT void _Block_use_RR(void (*retain)(const void *), void (*release)(const void *)) {
  callbacks = (Block_callbacks_RR){sizeof callbacks, retain, release, NULL};
}

/* ---- Inspection ---- */

static const struct Block_descriptor_3 *type_strings(const struct Block_layout *block) {
  static const struct Block_descriptor_3 none = {NULL, NULL};
  if (!(block->flags & BLOCK_HAS_SIGNATURE))
    return &none;
  size_t offset = block->flags & BLOCK_HAS_COPY_DISPOSE ? sizeof(struct Block_descriptor) : sizeof(struct Block_descriptor_1);
  return (const void *)((const char *)block->descriptor + offset);
}

static bool has_flags(const struct Block_layout *block, int flags) {
  return (block->flags & flags) == flags;
}

EXPORT size_t Block_size(void *block) {
  return ((struct Block_layout *)block)->descriptor->size;
}

EXPORT const char *_Block_signature(void *block) {
  return type_strings(block)->signature;
}

EXPORT bool _Block_has_signature(void *block) {
  return type_strings(block)->signature != NULL;
}

EXPORT bool _Block_use_stret(void *block) {
  return has_flags(block, BLOCK_HAS_SIGNATURE | BLOCK_USE_STRET);
}

EXPORT const char *_Block_layout(void *block) {
  return has_flags(block, BLOCK_HAS_EXTENDED_LAYOUT) ? NULL : type_strings(block)->layout;
}

EXPORT const char *_Block_extended_layout(void *block) {
  if (!has_flags(block, BLOCK_HAS_SIGNATURE | BLOCK_HAS_EXTENDED_LAYOUT))
    return NULL;
  const char *layout = type_strings(block)->layout;
  return layout ? layout : ""; /* null there means that nothing captured is an object */
}

static _Thread_local char description[256];

EXPORT const char *_Block_dump(const void *pointer) {
  const struct Block_layout *block = pointer;
  if (!block)
    return "null block\n";
  bool on_heap = is_heap_block(block);
  const char *place = on_heap ? "heap" : block->isa == _NSConcreteGlobalBlock ? "global" : "stack";
  const char *signature = type_strings(block)->signature;
  snprintf(description, sizeof description, "%s block %p: flags %#x, size %lu, references %u, signature %.128s\n",
           place, pointer, (unsigned)block->flags, block->descriptor->size,
           on_heap ? __atomic_load_n(block_count(block), __ATOMIC_RELAXED) : 0, signature ? signature : "unknown");
  return description;
}

EXPORT const char *_Block_byref_dump(struct Block_byref *cell) {
  bool on_heap = cell->flags & BLOCK_BYREF_NEEDS_FREE;
  snprintf(description, sizeof description, "%s __block variable %p: flags %#x, size %d, references %u, forwarding %p\n",
           on_heap ? "heap" : "stack", (void *)cell, (unsigned)cell->flags, cell->size,
           on_heap ? __atomic_load_n(byref_count(cell), __ATOMIC_RELAXED) : 0, (void *)cell->forwarding);
  return description;
}
