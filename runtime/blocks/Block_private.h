/* The Blocks ABI: the layout of blocks and __block variables, and the parts of
 * the runtime that only debuggers and language bridges call.
 *
 * The names are those of Debian's libBlocksRuntime and of libdispatch's
 * runtime. Where the two disagree about a name, it has Debian's meaning. */
#ifndef _BLOCK_PRIVATE_H_
#define _BLOCK_PRIVATE_H_

#include <Block.h>
#include <stdbool.h>
#include <stddef.h>

/* The flags of a block. */
enum {
  BLOCK_REFCOUNT_MASK = 0xffff, /* on the heap, the number of references; all ones if there are too many */
  BLOCK_DEALLOCATING = 1,       /* only in libdispatch's runtime, which counts in twos */

  BLOCK_IS_NOESCAPE = 1 << 23, /* on the stack, but flagged global so that it is never copied */
  BLOCK_NEEDS_FREE = 1 << 24,  /* on the heap */
  BLOCK_HAS_COPY_DISPOSE = 1 << 25,
  BLOCK_HAS_CTOR = 1 << 26, /* the helpers run C++ constructors and destructors */
  BLOCK_IS_GC = 1 << 27,
  BLOCK_IS_GLOBAL = 1 << 28,
  BLOCK_USE_STRET = 1 << 29, /* returns through a hidden pointer; valid only with a signature */
  BLOCK_HAS_DESCRIPTOR = BLOCK_USE_STRET, /* what that bit meant before signatures */
  BLOCK_HAS_SIGNATURE = 1 << 30,
  BLOCK_HAS_EXTENDED_LAYOUT = -0x7fffffff - 1
};

/* A descriptor is part 1, then part 2 if BLOCK_HAS_COPY_DISPOSE, then part 3
 * if BLOCK_HAS_SIGNATURE. */
#define BLOCK_DESCRIPTOR_1 1
struct Block_descriptor_1 {
  unsigned long reserved;
  unsigned long size; /* of the block, with its captures */
};

#define BLOCK_DESCRIPTOR_2 1
struct Block_descriptor_2 {
  void (*copy)(void *, const void *);
  void (*dispose)(const void *);
};

#define BLOCK_DESCRIPTOR_3 1
struct Block_descriptor_3 {
  const char *signature;
  const char *layout;
};

/* Parts 1 and 2 together. */
struct Block_descriptor {
  unsigned long reserved;
  unsigned long size;
  void (*copy)(void *, void *);
  void (*dispose)(void *);
};

/* The start of every block. Its captures follow. */
struct Block_layout {
  void *isa;
  int flags;
  int reserved; /* zero at first, and the runtime's on the heap */
  void (*invoke)(void *, ...);
  struct Block_descriptor *descriptor;
};

/* The flags of a __block variable. */
enum {
  BLOCK_BYREF_NEEDS_FREE = BLOCK_NEEDS_FREE,
  BLOCK_BYREF_HAS_COPY_DISPOSE = BLOCK_HAS_COPY_DISPOSE,
  BLOCK_BYREF_IS_GC = BLOCK_IS_GC,

  /* Objective-C says here what the variable holds. */
  BLOCK_BYREF_LAYOUT_MASK = -0x10000000,
  BLOCK_BYREF_LAYOUT_EXTENDED = 1 << 28,
  BLOCK_BYREF_LAYOUT_NON_OBJECT = 2 << 28,
  BLOCK_BYREF_LAYOUT_STRONG = 3 << 28,
  BLOCK_BYREF_LAYOUT_WEAK = 4 << 28,
  BLOCK_BYREF_LAYOUT_UNRETAINED = 5 << 28
};

/* The cell of a __block variable is a header, then part 2 if
 * BLOCK_BYREF_HAS_COPY_DISPOSE, then part 3 if BLOCK_BYREF_LAYOUT_EXTENDED,
 * then the variable. */
struct Block_byref_header {
  void *isa;                      /* null at first, and the runtime's from then on */
  struct Block_byref *forwarding; /* the cell that holds the variable now */
  int flags;
  int size; /* of the whole cell */
};

struct Block_byref_2 {
  void (*byref_keep)(struct Block_byref *, struct Block_byref *);
  void (*byref_destroy)(struct Block_byref *);
};

struct Block_byref_3 {
  const char *layout;
};

/* The header and part 2 together. */
struct Block_byref {
  void *isa;
  struct Block_byref *forwarding;
  int flags;
  int size;
  void (*byref_keep)(struct Block_byref *, struct Block_byref *);
  void (*byref_destroy)(struct Block_byref *);
};

/* What a helper tells _Block_object_assign and _Block_object_dispose about a field. */
enum {
  BLOCK_FIELD_IS_OBJECT = 3, /* a pointer with __attribute__((NSObject)) */
  BLOCK_FIELD_IS_BLOCK = 7,
  BLOCK_FIELD_IS_BYREF = 8,
  BLOCK_FIELD_IS_WEAK = 16,
  BLOCK_BYREF_CALLER = 128, /* the field is a __block variable's value, not a capture */
  BLOCK_ALL_COPY_DISPOSE_FLAGS = BLOCK_FIELD_IS_BLOCK | BLOCK_FIELD_IS_BYREF | BLOCK_FIELD_IS_WEAK | BLOCK_BYREF_CALLER
};

/* A heap block points to the first of these. The others belong to a garbage
 * collector, and exist so that programs that name them link. */
BLOCK_EXPORT void *_NSConcreteMallocBlock[32];
BLOCK_EXPORT void *_NSConcreteAutoBlock[32];
BLOCK_EXPORT void *_NSConcreteFinalizingBlock[32];
BLOCK_EXPORT void *_NSConcreteWeakBlockVariable[32];

/* With no collector, the same as _Block_copy. */
BLOCK_EXPORT void *_Block_copy_collectable(const void *);

/* What the descriptor says. A string is null if the block has none. */
BLOCK_EXPORT size_t Block_size(void *);
BLOCK_EXPORT bool _Block_has_signature(void *);
BLOCK_EXPORT bool _Block_use_stret(void *);
BLOCK_EXPORT const char *_Block_signature(void *);
BLOCK_EXPORT const char *_Block_layout(void *);
BLOCK_EXPORT const char *_Block_extended_layout(void *);

/* An object system installs these before it makes any block. retain and release
 * count captured objects; destructInstance sees a heap block just before it is freed. */
typedef struct Block_callbacks_RR {
  size_t size; /* of this struct */
  void (*retain)(const void *);
  void (*release)(const void *);
  void (*destructInstance)(const void *);
} Block_callbacks_RR;

BLOCK_EXPORT void _Block_use_RR2(const Block_callbacks_RR *);
BLOCK_EXPORT void _Block_use_RR(void (*)(const void *), void (*)(const void *));

/* For weak references. _Block_tryRetain adds a reference unless the last one has gone. */
BLOCK_EXPORT bool _Block_tryRetain(const void *);
BLOCK_EXPORT bool _Block_isDeallocating(const void *);

/* A description for a person to read, valid until the thread asks for another. */
BLOCK_EXPORT const char *_Block_dump(const void *);
BLOCK_EXPORT const char *_Block_byref_dump(struct Block_byref *);

#endif
