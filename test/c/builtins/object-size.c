// RUN: %minicc -w -O2 -D_FORTIFY_SOURCE=2 %s -o %t && %t
// RUN: not --crash %t too-long-to-fit 2>&1 | FileCheck %s
// RUN: %minicc -w -O2 -D_FORTIFY_SOURCE=3 %s -o %t && %t
// RUN: not --crash %t too-long-to-fit 2>&1 | FileCheck %s
// CHECK: buffer overflow detected
#include "../Inputs/check.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct { char first[8], second[12]; } record;

int main(int count, char **arguments) {
  char local[10], *unknown = OPAQUE(&local[0]);
  EXPECT(__builtin_object_size(local, 0) == 10 && __builtin_object_size(local + 3, 2) == 7);
  EXPECT(__builtin_object_size(&record.first[2], 0) == 18 && __builtin_object_size(&record.first[2], 1) == 6);
  EXPECT(__builtin_object_size(unknown, 0) == -1ul && __builtin_object_size(unknown, 2) == 0);
  (void)__builtin_object_size((note('x'), local), 0);
  EXPECT(trace_length == 0);

  char *heap = malloc(count + 20);
  EXPECT(__builtin_dynamic_object_size(heap, 0) == count + 20);
  snprintf(heap, 5, "%d", 123456);
  memcpy(record.second, heap, 5);
  strcpy(local, count > 1 ? arguments[1] : record.second);
  EXPECT_TEXT(local, "1234");
  free(heap);
}
