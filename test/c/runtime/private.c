// The functions of Block_private.h: inspection, object callbacks and weak references.
// RUN: %minicc %s -o %t && %valgrind %t | FileCheck %s
// RUN: %clang -fblocks -I%runtime %s %runtime/runtime.c -o %t && %t | FileCheck %s
#include <Block_private.h>
#include <stdio.h>

typedef struct Object { int references; } *__attribute__((NSObject)) Object;
struct Big { long words[8]; };

static void retain(const void *object) { ((struct Object *)object)->references++; }
static void release(const void *object) { ((struct Object *)object)->references--; }
static void destruct(const void *block) {
  printf("dying %d revived %d\n", _Block_isDeallocating(block), _Block_tryRetain(block));
}

// A helper that copies the variable it is moving, as a C++ constructor may.
static struct Block_byref *inner;
static void keep(struct Block_byref *to, struct Block_byref *from) { _Block_object_assign(&inner, from, BLOCK_FIELD_IS_BYREF); }
static void destroy(struct Block_byref *cell) { puts("cell destroyed"); }

// AArch64 has a register of its own for the address of a result.
#ifdef __aarch64__
enum { uses_stret = 0 };
#else
enum { uses_stret = 1 };
#endif

int main(void) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), retain, release, destruct});
  struct Object storage = {1};
  Object object = &storage;
  __block Object unowned = &storage;
  int (^stack)(signed char) = ^(signed char c) { return object == unowned; };
  struct Big (^global)(void) = ^{ return (struct Big){{1}}; };

  printf("%zu %s %d %d\n", Block_size(stack), _Block_signature(stack), _Block_has_signature(stack), _Block_use_stret(stack));
  // CHECK: 48 i12@?0c8 1 0
  printf("%zu %d %d %d\n", Block_size(global), _Block_use_stret(global) == uses_stret, !_Block_layout(global), !_Block_extended_layout(global));
  // CHECK: 32 1 1 1

  void *heap = _Block_copy_collectable(stack);
  printf("references %d\n", storage.references); // CHECK: references 2
  printf("dying %d revived %d\n", _Block_isDeallocating(heap), _Block_tryRetain(heap)); // CHECK: dying 0 revived 1
  fputs(_Block_dump(heap), stdout);   // CHECK: heap block {{.*}} size 48, references 2, signature i12@?0c8
  fputs(_Block_dump(stack), stdout);  // CHECK: stack block
  fputs(_Block_dump(global), stdout); // CHECK: global block
  _Block_release(heap);
  _Block_release(heap);                          // CHECK-NEXT: dying 1 revived 0
  printf("references %d\n", storage.references); // CHECK-NEXT: references 1

  struct Block_byref cell = {NULL, &cell, BLOCK_BYREF_HAS_COPY_DISPOSE, sizeof cell, keep, destroy}, *outer;
  _Block_object_assign(&outer, &cell, BLOCK_FIELD_IS_BYREF);
  fputs(_Block_byref_dump(outer), stdout); // CHECK: heap __block variable {{.*}} size 40, references 3,
  _Block_object_dispose(inner, BLOCK_FIELD_IS_BYREF);
  _Block_object_dispose(outer, BLOCK_FIELD_IS_BYREF);
  puts("scope ends");                                 // CHECK-NEXT: scope ends
  _Block_object_dispose(&cell, BLOCK_FIELD_IS_BYREF); // CHECK-NEXT: cell destroyed
}
