// RUN: %minicc -Wall -Werror %s -o %t && %t | FileCheck %s --match-full-lines --strict-whitespace
// RUN: %clang %s -o %t && %t | FileCheck %s --match-full-lines --strict-whitespace
#include <stdio.h>

typedef struct { short x; } point;
struct thing {
  unsigned char level;
  const char *name;
  int sign : 3, : 2;
  unsigned long wide : 40;
  point at;
  union { double weight; };
  int table[2];
};

int main(void) {
  struct thing things[] = {{200, "first", -1, 1ul << 39, {7}, {1.5}, {0}}}, *next = things;
  __builtin_dump_struct(next++, fprintf, stdout);
  return next != things + 1;
}

//      CHECK:struct thing {
// CHECK-NEXT:  unsigned char level = 200
// CHECK-NEXT:  const char * name = "first"
// CHECK-NEXT:  int sign : 3 = -1
// CHECK-NEXT:  unsigned long wide : 40 = 549755813888
// CHECK-NEXT:  point at = {
// CHECK-NEXT:    short x = 7
// CHECK-NEXT:  }
// CHECK-NEXT:  double weight = 1.500000
// CHECK-NEXT:  int[2] table = *0x{{.*}}
// CHECK-NEXT:}
