// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
// RUN: %minicc -w -DTRAP %s -o %t && not --crash %t
#include "../Inputs/check.h"
#include <alloca.h>
#include <execinfo.h>

static __attribute__((noinline)) void look_up(void *callers_frame) {
  void *addresses[8];
  EXPECT(backtrace(addresses, 8) >= 3 && addresses[1] == __builtin_extract_return_addr(__builtin_return_address(0)));
  EXPECT(__builtin_frame_address(1) == callers_frame && (char *)__builtin_frame_address(0) < (char *)callers_frame);
}

#ifdef __x86_64__
static void *buffer[5];
static __attribute__((noinline)) void jump(void) { __builtin_longjmp(buffer, 1); }
#endif

int main(void) {
#ifdef TRAP
  __builtin_trap();
#endif
  // Memory from alloca outlives the block that asked for it.
  int *cells[10];
  for (int i = 0; i < 10; i++) *(cells[i] = alloca(OPAQUE(sizeof(int)))) = i;
  for (int i = 0; i < 10; i++) EXPECT(*cells[i] == i && is_aligned(cells[i], 16));
  EXPECT(is_aligned(__builtin_alloca_with_align(1, 8 * 256), 256));

  look_up(__builtin_frame_address(0));
#ifdef __x86_64__
  if (__builtin_setjmp(buffer) == 0) note('a'), jump(), note('x');
  EXPECT_TRACE("a");
#endif
}
