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
 * to the first copy. A process can still have two runtimes, and the other may be
 * Debian's or libdispatch's. So a heap copy is what Debian's would make: its
 * count is in the low 16 bits of its flags, and plain free releases it.
 *
 * Nothing here is thread-local or a constructor, which lli could not load. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* for dl_iterate_phdr */
#endif

#include <Block_private.h>
#include <link.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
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

/* Flags of a heap copy, in bits that the ABI leaves free. */
enum {
  /* The object starts some way into its allocation, and the word before it
   * points to the start. Libraries that minicc 0.1 linked make such copies. */
  IS_PADDED = 1 << 16,
  HAS_SPARE_COUNT = 1 << 17, /* the wide count is set up, but the narrow one is in use */
  HAS_OVERFLOWED = 1 << 18   /* the narrow count is full, and the wide one has taken over */
};

/* Other threads update the count in the same word. */
static inline int load_flags(const int *flags) {
  return __atomic_load_n(flags, __ATOMIC_ACQUIRE);
}

/* ---- Memory ---- */

enum { MALLOC_ALIGNMENT = _Alignof(max_align_t) };

/* The ABI records no alignment, but two facts bound it. The original is aligned
 * well enough. And a member aligned to N comes after the header, at an offset of
 * at least N, so N is less than the size. */
static inline size_t alignment_bound(const void *original, size_t size) {
  size_t alignment = MALLOC_ALIGNMENT;
  while (2 * alignment < size && ((uintptr_t)original & (2 * alignment - 1)) == 0)
    alignment *= 2;
  return alignment;
}

/* Replaces an allocation that is not aligned well enough. Shrinking it first keeps
 * malloc from offering it again, so that soon all it has of this size is aligned. */
__attribute__((noinline)) static void *realign(void *misaligned, size_t alignment, size_t size) {
  void *shrunk = realloc(misaligned, 1);
  free(shrunk ? shrunk : misaligned);
  void *aligned;
  return posix_memalign(&aligned, alignment, size) == 0 ? aligned : NULL;
}

/* Returns room for a copy of an object, or null. An ordinary object often lies at
 * a well aligned address by chance, so that case has to be quick too. glibc's
 * posix_memalign is not, but what it gave once comes back from malloc. */
static inline void *allocate_like(const void *original, size_t size) {
  size_t alignment = alignment_bound(original, size);
  if (alignment == MALLOC_ALIGNMENT)
    return malloc(size);
  /* With malloc's own word this is a multiple of 32, so neighbours are aligned alike. */
  size = ((size + sizeof(size_t) + 31) & -32) - sizeof(size_t);
  void *room = malloc(size);
  return (uintptr_t)room & (alignment - 1) ? realign(room, alignment, size) : room;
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

#define OUT_OF_MEMORY "blocks runtime: out of memory while copying what a block captures\n"

/* A copy helper has no way to report failure. */
_Noreturn static void out_of_memory(void) {
  fputs(OUT_OF_MEMORY, stderr);
  abort();
}

/* ---- Other runtimes ---- */

/* Another runtime ignores a copy or release of an object whose 16 bits are full,
 * and leaves no trace. So such an object can be freed only in a process that has
 * no other. The dynamic linker cannot say, since a runtime may be linked statically
 * or hidden, but the text in each loaded file can. This runs only when an object
 * dies that has had some 65,000 references. */

/* It reads the padding between a file's constants too. */
__attribute__((noinline, no_sanitize("address", "thread")))
static bool segment_has_text(const char *start, size_t size, const char *text) {
  size_t length = strlen(text);
  for (size_t i = 0; i + length <= size; i++) {
    size_t matched = 0;
    while (matched < length && start[i + matched] == text[matched])
      matched++;
    if (matched == length)
      return true;
  }
  return false;
}

static bool file_has_text(const struct dl_phdr_info *file, const char *text) {
  for (int i = 0; i < file->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &file->dlpi_phdr[i];
    bool is_constant = segment->p_type == PT_LOAD && (segment->p_flags & (PF_R | PF_W)) == PF_R;
    if (is_constant && segment_has_text((const char *)(file->dlpi_addr + segment->p_vaddr), segment->p_filesz, text))
      return true;
  }
  return false;
}

/* One more than the number of files unloaded before the first overflow, or zero. */
static unsigned long long unloads_mark;

static int mark_unloads(struct dl_phdr_info *file, size_t size, void *data) {
  (void)size, (void)data;
  unsigned long long unset = 0;
  __atomic_compare_exchange_n(&unloads_mark, &unset, file->dlpi_subs + 1, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return true;
}

static int suggests_other_runtime(struct dl_phdr_info *file, size_t size, void *data) {
  (void)size, (void)data;
  /* A file that has gone since then may have had one. */
  if (file->dlpi_subs != 0 && file->dlpi_subs + 1 != __atomic_load_n(&unloads_mark, __ATOMIC_RELAXED))
    return true;
  /* The first is in a message of Debian's and an assertion of libdispatch's, which exports the second. */
  bool has_runtime = file_has_text(file, "_Block_byref_release") || file_has_text(file, "_Block_tryRetain");
  return has_runtime && !file_has_text(file, OUT_OF_MEMORY);
}

/* ---- Reference counts ---- */

/* An object has two counts. The narrow one, in its flags, is shared with other
 * runtimes. The wide one, in a word that they do not use, is a spare: it holds
 * SPARE on behalf of all the narrow references, and takes over for good if the
 * narrow one fills up.
 *
 * Libraries that minicc 0.1 linked use only the wide count. Their copies have no
 * narrow references, and the references that they add to ours go on top of SPARE,
 * so the wide count also takes over if those are the last. */
typedef struct {
  int *flags;
  unsigned *wide;
} Counts;

/* libdispatch counts in twos, and so stops one short of Debian. */
#define NARROW_LIMIT 0xfffe
#define SPARE 0x40000000u

/* A wide count that leaked references push past the limit is held at PINNED, far
 * from both the limit and zero, so that it can never wrap and free the object. */
#define WIDE_LIMIT 0x80000000u
#define WIDE_PINNED 0xc0000000u

static inline Counts block_counts(const struct Block_layout *block) {
  return (Counts){(int *)&block->flags, (unsigned *)&block->reserved};
}

static inline Counts byref_counts(struct Block_byref *cell) {
  return (Counts){&cell->flags, (unsigned *)&cell->isa};
}

static inline void start_counts(Counts counts, int original_flags, int references) {
  *counts.flags = (original_flags & ~BLOCK_REFCOUNT_MASK) | BLOCK_NEEDS_FREE | HAS_SPARE_COUNT | references;
  *counts.wide = SPARE;
}

static inline unsigned narrow_count(int flags) {
  return flags & BLOCK_REFCOUNT_MASK;
}

static inline bool uses_wide_count(int flags) {
  return flags & HAS_OVERFLOWED || (flags & (HAS_SPARE_COUNT | BLOCK_REFCOUNT_MASK)) == 0;
}

static inline bool is_spare_untouched(Counts counts) {
  return __atomic_load_n(counts.wide, __ATOMIC_ACQUIRE) == SPARE;
}

static unsigned references(Counts counts) {
  int flags = load_flags(counts.flags);
  return uses_wide_count(flags) ? __atomic_load_n(counts.wide, __ATOMIC_RELAXED) : narrow_count(flags);
}

/* On failure, it updates *seen. */
static inline bool replace_flags(Counts counts, int *seen, int flags) {
  return __atomic_compare_exchange_n(counts.flags, seen, flags, true, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

/* Puts the narrow references in the place of SPARE, and returns the total. */
static unsigned hand_over(Counts counts, unsigned narrow) {
  return __atomic_add_fetch(counts.wide, narrow - SPARE, __ATOMIC_ACQ_REL);
}

static bool add_wide_reference(Counts counts) {
  unsigned seen = __atomic_load_n(counts.wide, __ATOMIC_RELAXED);
  while (seen != 0) {
    unsigned next = seen < WIDE_LIMIT ? seen + 1 : WIDE_PINNED;
    if (__atomic_compare_exchange_n(counts.wide, &seen, next, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      return true;
  }
  return false;
}

static bool drop_wide_reference(Counts counts, int flags) {
  unsigned before = __atomic_fetch_sub(counts.wide, 1, __ATOMIC_ACQ_REL);
  bool in_doubt = before == 1 && flags & HAS_OVERFLOWED && dl_iterate_phdr(suggests_other_runtime, NULL);
  if (before >= WIDE_LIMIT || in_doubt)
    __atomic_store_n(counts.wide, WIDE_PINNED, __ATOMIC_RELAXED);
  return before == 1 && !in_doubt;
}

/* Does what add_reference does, in any state. */
__attribute__((noinline)) static bool add_any_reference(Counts counts, int flags) {
  while (!uses_wide_count(flags)) {
    unsigned narrow = narrow_count(flags);
    if (narrow == 0 || narrow == BLOCK_REFCOUNT_MASK)
      return narrow != 0;
    bool overflows = narrow + 1 >= NARROW_LIMIT && flags & HAS_SPARE_COUNT;
    if (overflows)
      dl_iterate_phdr(mark_unloads, NULL);
    if (!replace_flags(counts, &flags, overflows ? flags | BLOCK_REFCOUNT_MASK | HAS_OVERFLOWED : flags + 1))
      continue;
    if (overflows)
      hand_over(counts, narrow + 1);
    return true;
  }
  return add_wide_reference(counts);
}

/* Does what drop_reference does, in any state. */
__attribute__((noinline)) static bool drop_any_reference(Counts counts, int flags) {
  while (!uses_wide_count(flags)) {
    unsigned narrow = narrow_count(flags);
    if (narrow == 0 || narrow >= NARROW_LIMIT)
      return false;
    bool hands_over = narrow == 1 && flags & HAS_SPARE_COUNT && !is_spare_untouched(counts);
    if (replace_flags(counts, &flags, hands_over ? (flags - 1) & ~HAS_SPARE_COUNT : flags - 1))
      return hands_over ? hand_over(counts, 0) == 0 : narrow == 1;
  }
  return drop_wide_reference(counts, flags);
}

/* Fails only if the last reference has gone. The flags are those last seen. */
static inline bool add_reference(Counts counts, int flags) {
  bool has_room = narrow_count(flags) != 0 && narrow_count(flags) + 1 < NARROW_LIMIT;
  return (has_room && replace_flags(counts, &flags, flags + 1)) || add_any_reference(counts, flags);
}

/* Reports whether the reference was the last. Unless there are weak references,
 * nobody can race with the holder of the only one, which saves an atomic update. */
static inline bool drop_reference(Counts counts, int flags, bool weak_references) {
  bool is_only = narrow_count(flags) == 1 && flags & HAS_SPARE_COUNT && is_spare_untouched(counts);
  if (is_only && !weak_references) {
    __atomic_store_n(counts.flags, flags - 1, __ATOMIC_RELAXED);
    return true;
  }
  bool has_others = narrow_count(flags) > 1 && narrow_count(flags) < NARROW_LIMIT;
  return !(has_others && replace_flags(counts, &flags, flags - 1)) && drop_any_reference(counts, flags);
}

/* ---- Blocks ---- */

/* A null block is treated as a global one. */
static inline int block_flags(const struct Block_layout *block) {
  return block ? load_flags(&block->flags) : BLOCK_IS_GLOBAL;
}

static inline void *copy_stack_block(struct Block_layout *block, int flags) {
  struct Block_descriptor *descriptor = block->descriptor;
  struct Block_layout *copy = allocate_like(block, descriptor->size);
  if (!copy)
    return NULL;
  copy->isa = _NSConcreteMallocBlock;
  start_counts(block_counts(copy), flags, 1);
  copy->invoke = block->invoke;
  copy->descriptor = descriptor;
  copy_payload(copy, block, sizeof *block, descriptor->size);
  if (flags & BLOCK_HAS_COPY_DISPOSE)
    descriptor->copy(copy, block);
  return copy;
}

static inline void destroy_block(struct Block_layout *block, int flags) {
  if (flags & BLOCK_HAS_COPY_DISPOSE)
    block->descriptor->dispose(block);
  if (callbacks.destructInstance)
    callbacks.destructInstance(block);
  deallocate(block, flags);
}

static inline void *copy_block(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  int flags = block_flags(block);
  if (flags & BLOCK_NEEDS_FREE)
    add_reference(block_counts(block), flags);
  else if (!(flags & BLOCK_IS_GLOBAL))
    return copy_stack_block(block, flags);
  return block;
}

static inline void release_block(const void *pointer) {
  struct Block_layout *block = (struct Block_layout *)pointer;
  int flags = block_flags(block);
  if (!(flags & BLOCK_NEEDS_FREE))
    return;
  /* A weak reference must be cleared when the block dies, which takes a callback or a destructor. */
  bool weak_references = callbacks.size != 0 || flags & BLOCK_HAS_CTOR;
  if (drop_reference(block_counts(block), flags, weak_references))
    destroy_block(block, flags);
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
  int flags = block_flags(block);
  return !(flags & BLOCK_NEEDS_FREE) || add_reference(block_counts(block), flags);
}

EXPORT bool _Block_isDeallocating(const void *block) {
  return block_flags(block) & BLOCK_NEEDS_FREE && references(block_counts(block)) == 0;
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
  struct Block_byref *copy = allocate_like(cell, size);
  if (!copy)
    out_of_memory();
  start_counts(byref_counts(copy), flags, 2); /* the block being copied, and the variable's scope */
  copy->forwarding = copy;
  copy->size = cell->size;
  copy_payload(copy, cell, sizeof(struct Block_byref_header), size);
  cell->forwarding = copy;
  if (flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    cell->byref_keep(copy, cell);
}

/* Moves a variable and returns true, or waits for the thread that got there first. */
static inline bool try_to_move(struct Block_byref *cell) {
  /* byref_keep may run a C++ constructor that copies a block and so comes back
   * here. The claim then names the thread, which must not wait for itself. */
  bool may_reenter = cell->flags & BLOCK_BYREF_HAS_COPY_DISPOSE;
  void *claim = may_reenter ? (void *)pthread_self() : ANONYMOUS_CLAIM;
  void *state = NULL;
  if (__atomic_compare_exchange_n(&cell->isa, &state, claim, false, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) {
    bool is_unmoved = cell->forwarding == cell; /* another runtime makes no claim */
    if (is_unmoved)
      move_to_heap(cell);
    __atomic_store_n(&cell->isa, MOVED, __ATOMIC_RELEASE);
    return is_unmoved;
  }
  while (state != MOVED && !(may_reenter && state == claim)) {
    sched_yield();
    state = __atomic_load_n(&cell->isa, __ATOMIC_ACQUIRE);
  }
  return false;
}

/* Returns the variable's heap cell, with one more reference. */
static inline struct Block_byref *share_byref(struct Block_byref *cell) {
  bool on_heap = load_flags(&cell->flags) & BLOCK_BYREF_NEEDS_FREE;
  if (!on_heap && __atomic_load_n(&cell->isa, __ATOMIC_ACQUIRE) != MOVED && try_to_move(cell))
    return cell->forwarding;
  cell = cell->forwarding;
  add_reference(byref_counts(cell), load_flags(&cell->flags));
  return cell;
}

static void release_byref(struct Block_byref *cell) {
  cell = cell->forwarding;
  int flags = load_flags(&cell->flags);
  if (!(flags & BLOCK_BYREF_NEEDS_FREE) || !drop_reference(byref_counts(cell), flags, false))
    return;
  if (flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    cell->byref_destroy(cell);
  deallocate(cell, flags);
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

static bool has_flags(const struct Block_layout *block, int flags) {
  return (block_flags(block) & flags) == flags;
}

static const struct Block_descriptor_3 *type_strings(const struct Block_layout *block) {
  static const struct Block_descriptor_3 none = {NULL, NULL};
  if (!has_flags(block, BLOCK_HAS_SIGNATURE))
    return &none;
  bool has_helpers = has_flags(block, BLOCK_HAS_COPY_DISPOSE);
  size_t offset = has_helpers ? sizeof(struct Block_descriptor) : sizeof(struct Block_descriptor_1);
  return (const void *)((const char *)block->descriptor + offset);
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

static pthread_key_t description_key;
static bool has_description_key;

static void create_description_key(void) {
  has_description_key = pthread_key_create(&description_key, free) == 0;
}

/* Formats a description in a buffer of the thread's own. */
__attribute__((format(printf, 1, 2))) static const char *describe(const char *format, ...) {
  enum { CAPACITY = 256 };
  static const char failure[] = "no memory for a description\n";
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_description_key);
  if (!has_description_key)
    return failure;
  char *buffer = pthread_getspecific(description_key);
  if (!buffer)
    buffer = malloc(CAPACITY);
  if (!buffer || pthread_setspecific(description_key, buffer) != 0) {
    free(buffer);
    return failure;
  }
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(buffer, CAPACITY, format, arguments);
  va_end(arguments);
  return buffer;
}

EXPORT const char *_Block_dump(const void *pointer) {
  const struct Block_layout *block = pointer;
  if (!block)
    return "null block\n";
  int flags = block_flags(block);
  bool on_heap = flags & BLOCK_NEEDS_FREE;
  const char *place = on_heap ? "heap" : flags & BLOCK_IS_GLOBAL ? "global" : "stack";
  const char *signature = type_strings(block)->signature;
  return describe("%s block %p: flags %#x, size %lu, references %u, signature %.128s\n", place, pointer,
                  (unsigned)flags, block->descriptor->size, on_heap ? references(block_counts(block)) : 0,
                  signature ? signature : "unknown");
}

EXPORT const char *_Block_byref_dump(struct Block_byref *cell) {
  int flags = load_flags(&cell->flags);
  bool on_heap = flags & BLOCK_BYREF_NEEDS_FREE;
  return describe("%s __block variable %p: flags %#x, size %d, references %u, forwarding %p\n",
                  on_heap ? "heap" : "stack", (void *)cell, (unsigned)flags, cell->size,
                  on_heap ? references(byref_counts(cell)) : 0, (void *)cell->forwarding);
}
