// unwind.h agrees with libgcc well enough to walk the stack.
// RUN: %minicc %s -o %t && %t | FileCheck %s
#include <stdio.h>
#include <unwind.h>

_Static_assert(sizeof(struct _Unwind_Exception) == 32 && _Alignof(struct _Unwind_Exception) == 16, "libgcc's layout");

int main(void);

static _Unwind_Reason_Code count_until_main(struct _Unwind_Context *frame, void *depth) {
  if (_Unwind_GetRegionStart(frame) == (_Unwind_Ptr)main) return _URC_NORMAL_STOP;
  ++*(int *)depth;
  return _URC_NO_REASON;
}

static void descend(int levels, int *depth) {
  if (levels > 1) descend(levels - 1, depth);
  else _Unwind_Backtrace(count_until_main, depth);
}

int main(void) {
  int depth = 0;
  descend(5, &depth);
  printf("depth %d\n", depth); // CHECK: depth 5
}
