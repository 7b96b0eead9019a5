// MemorySanitizer reports the use of a value that nothing has written, and follows values through blocks.
// REQUIRES: native
// RUN: %minicc -w -g -fsanitize=memory -fsanitize-memory-track-origins %s -o %t && %t
// RUN: not %t 1 2>&1 | FileCheck %s --check-prefixes=CHECK,HEAP
// RUN: not %t 1 2 2>&1 | FileCheck %s
// RUN: not %t 1 2 3 2>&1 | FileCheck %s
// RUN: %minicc -w -O2 -fsanitize=memory,undefined %s -o %t && %t
// RUN: not %t 1 2>&1 | FileCheck %s
// CHECK: MemorySanitizer: use-of-uninitialized-value
// HEAP: created by a heap allocation
#include <Block.h>
#include <sanitizer/msan_interface.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct padded { char c; long l; };
struct bits { unsigned set : 1, unset : 7; };
int *volatile heap;

__attribute__((noinline)) void ignore(int x) {}
__attribute__((no_sanitize("memory"), noinline)) void exempt(void) { if (*heap) fflush(0); }
struct padded echo(struct padded p) { return p; }

long total(int count, ...) {
  va_list list;
  va_start(list, count);
  long sum = va_arg(list, struct padded).l + va_arg(list, double);
  while (count--)
    sum += va_arg(list, int);
  va_end(list);
  return sum;
}

int main(int argc, char **argv) {
  heap = malloc(2 * sizeof *heap);
  exempt();
  struct padded p;
  struct bits bits;
  p.c = p.l = bits.set = 1;
  __block long sum = bits.set;
  void (^add)(void) = Block_copy(^{ sum += total(7, echo(p), 2.0, 1, 1, 1, 1, 1, 1, 1); });
  add();
  Block_release(add);
  if (argc == 2 && *heap)
    puts("heap");
  if (argc == 3)
    ignore(heap[1]);
  for (int i = 0; i < 2; i++) {
    int fresh;
    if (i == 0)
      fresh = 1;
    else if (argc == 4 && fresh)
      puts("stack");
  }
  __msan_unpoison(heap, sizeof *heap);
  return sum != 11 || __msan_test_shadow(heap, 2 * sizeof *heap) != sizeof *heap;
}
