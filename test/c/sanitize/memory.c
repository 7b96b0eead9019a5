// Each report is clang's, and there are no others.
// REQUIRES: native
// DEFINE: %{flags} = -fsanitize=undefined -w
// DEFINE: %{check} = %t 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: %minicc %{flags} %s -o %t && %{check}
// RUN: %minicc %{flags} -O2 %s -o %t && %{check}
// RUN: %clang %{flags} %s -o %t && %{check}
#include <stddef.h>
#include <stdint.h>
#include <string.h>

volatile long sink;
struct inner { long word; };
struct outer { int first; int array[3]; struct inner inner; unsigned bit : 1; int tail[1]; };
struct __attribute__((packed)) packed { char c; int i; };
_Alignas(16) char bytes[256];

void aligned(int *odd, struct outer *s, struct packed *packed, volatile int *device) {
  sink = *odd;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: load of misaligned address {{.*}} for type 'int', which requires 4 byte alignment
  odd[1] = 2;
  // CHECK-DAG: :[[@LINE-1]]:3: runtime error: store to misaligned address {{.*}} for type 'int', which requires 4 byte alignment
  (*odd) += 1;
  // CHECK-DAG: :[[@LINE-1]]:3: runtime error: store to misaligned address {{.*}} for type 'int', which requires 4 byte alignment
  sink = s->first;
  // CHECK-DAG: :[[@LINE-1]]:13: runtime error: member access within misaligned address {{.*}} for type 'struct outer', which requires 8 byte alignment
  // CHECK-DAG: :[[@LINE-2]]:13: runtime error: load of misaligned address {{.*}} for type 'int', which requires 8 byte alignment
  s->inner.word = 1;
  // CHECK-DAG: :[[@LINE-1]]:6: runtime error: member access within misaligned address {{.*}} for type 'struct outer', which requires 8 byte alignment
  // CHECK-DAG: :[[@LINE-2]]:6: runtime error: member access within misaligned address {{.*}} for type 'struct inner', which requires 8 byte alignment
  // CHECK-DAG: :[[@LINE-3]]:12: runtime error: store to misaligned address {{.*}} for type 'long', which requires 8 byte alignment
  sink = (*s).bit;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: member access within misaligned address {{.*}} for type 'struct outer', which requires 8 byte alignment
  sink = *(int *)__builtin_assume_aligned(bytes + 4, 16);
  // CHECK-DAG: :[[@LINE-1]]:49: runtime error: assumption of 16 byte alignment for pointer of type 'char *' failed
  sink = packed->i + *device + (long)__builtin_assume_aligned(bytes + 4, 16, 4);
}

void bounds(int three, int minus, struct outer *s) {
  struct { int before[8], grid[3][3], after[8]; } room = {0};
  sink = s->array[three];
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: index 3 out of bounds for type 'int[3]'
  sink = room.grid[0][minus];
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: index -1 out of bounds for type 'int[3]'
  sink = room.grid[three][0];
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: index 3 out of bounds for type 'int[3][3]'
  sink = (long)(s->array + three + 1);
  sink = (long)(s->array + 4);
  // CHECK-DAG: :[[@LINE-1]]:26: runtime error: index 4 out of bounds for type 'int[3]'
  sink = (long)&s->array[three + 1];
  // CHECK-DAG: :[[@LINE-1]]:17: runtime error: index 4 out of bounds for type 'int[3]'
  sink = (long)&s->array[three] + (long)room.grid[three] + s->tail[three] + offsetof(struct outer, array[three]);
}

void pointers(char *null, char *high, int *p, size_t huge, long minus) {
  sink = (long)(null + 1);
  // CHECK-DAG: :[[@LINE-1]]:22: runtime error: applying non-zero offset 1 to null pointer
  sink = (long)(high + 32);
  // CHECK-DAG: :[[@LINE-1]]:22: runtime error: pointer index expression with base {{.*}} overflowed to {{.*}}
  sink = (long)(p + huge);
  // CHECK-DAG: :[[@LINE-1]]:19: runtime error: addition of unsigned offset to {{.*}} overflowed to {{.*}}
  sink = (long)(p - huge);
  // CHECK-DAG: :[[@LINE-1]]:19: runtime error: subtraction of unsigned offset from {{.*}} overflowed to {{.*}}
  high -= (uintptr_t)high;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: applying non-zero offset to non-null pointer {{.*}} produced null pointer
  sink = (long)&((struct outer *)null)->inner;
  // CHECK-DAG: :[[@LINE-1]]:41: runtime error: member access within null pointer of type 'struct outer'
  sink = (long)(null + 0) + (long)(p + minus) + (long)&*null;
}

void values(_Bool *truth, int zero) {
  sink = *truth;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: load of value 5, which is not a valid value for type '_Bool'
  int array[zero];
  // CHECK-DAG: :[[@LINE-1]]:13: runtime error: variable length array bound evaluates to non-positive value 0
  sink = __builtin_clz(zero);
  // CHECK-DAG: :[[@LINE-1]]:24: runtime error: passing zero to __builtin_clz(), which is not a valid argument
  sink = __builtin_ctzl(zero);
  // CHECK-DAG: :[[@LINE-1]]:25: runtime error: passing zero to __builtin_ctz(), which is not a valid argument
  sink = __builtin_ffs(zero) + __builtin_clzg((unsigned)zero, 32);
}

typedef struct { int x; } *handle;
long takes_long(long x) { return x; }
void takes_handle(const handle h, int array[]) {}

void calls(int (*wrong)(int), void (*right)(handle, int *), size_t (*foreign)(const char *)) {
  wrong(1);
  // CHECK-DAG: :[[@LINE-1]]:3: runtime error: call to function takes_long through pointer to incorrect function type 'int (*)(int)'
  right(0, 0);
  foreign("");
}

int main(void) {
  aligned((int *)(bytes + 1), (struct outer *)(bytes + 2), (struct packed *)bytes, (int *)(bytes + 1));
  memset(bytes, 0, sizeof bytes);
  bounds(3, -1, (struct outer *)bytes);
  pointers(0, (char *)-16, (int *)bytes, -1, -1);
  values((_Bool *)"\5", 0);
  calls((int (*)(int))takes_long, takes_handle, strlen);
}
