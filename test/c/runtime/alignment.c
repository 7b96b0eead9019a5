// A heap copy keeps every alignment, even of a variable smaller than its alignment.
// RUN: %minicc %s -o %t && %t | FileCheck %s
// RUN: %if native %{ %clang19 -fblocks -fsanitize=address -I%runtime %s %runtime/runtime.c -o %t.asan && %t.asan | FileCheck %s %}
// Blocks that are alive at exit are reachable, and not "possibly lost".
// RUN: %valgrind %t | FileCheck %s
#include <Block.h>
#include <stdint.h>
#include <stdio.h>

typedef int (^Check)(void);
static Check kept[256];
static int count;

static int is_bad(const char *address, uintptr_t alignment) {
  volatile uintptr_t bits = (uintptr_t)address;
  return bits % alignment != 0 || *address != 7;
}

#define KEEP(N) \
  for (int i = 0; i < 16; i++) { \
    struct { _Alignas(N) char first; } record = {7}; \
    _Alignas(N) char byte = 7; \
    __block _Alignas(N) char shared = 7; \
    kept[count++] = Block_copy(^{ return is_bad(&record.first, N); }); \
    kept[count++] = Block_copy(^{ return is_bad(&byte, N); }); \
    kept[count++] = Block_copy(^{ return is_bad(&shared, N); }); \
  }

int main(void) {
  KEEP(16) KEEP(32) KEEP(64) KEEP(256) KEEP(4096)
  int bad = 0;
  for (int i = 0; i < count; i++) {
    bad += kept[i]();
    if (i % 2) Block_release(kept[i]);
  }
  printf("%d bad of %d\n", bad, count); // CHECK: {{^}}0 bad of 240
}
