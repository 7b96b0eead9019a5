// An atomic object that is read is checked like any other, and so is a bool that an operator changes.
// REQUIRES: x86_64, native
// DEFINE: %{flags} = -fsanitize=undefined -w
// DEFINE: %{check} = %t 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: %minicc %{flags} %s -o %t && %{check}
// RUN: %minicc %{flags} -O2 %s -o %t && %{check}
// RUN: %clang %{flags} %s -o %t && %{check}

volatile long sink;
_Alignas(16) char bytes[16];

void atomics(_Atomic int *odd, _Atomic int *even) {
  sink = *odd;
  // CHECK: :[[@LINE-1]]:10: runtime error: load of misaligned address
  sink = odd[1];
  // CHECK: :[[@LINE-1]]:10: runtime error: load of misaligned address
  sink = *even + even[1];
}

void truths(_Bool *b) {
  b[0] |= 1;
  // CHECK: :[[@LINE-1]]:8: runtime error: load of value 2, which is not a valid value
  --b[1];
  // CHECK: :[[@LINE-1]]:3: runtime error: load of value 3, which is not a valid value
  b[0] &= 1;
  b[2]++;
  if (!b[0] || !b[2]) __builtin_trap();
}

int main(void) {
  atomics((_Atomic int *)(bytes + 1), (_Atomic int *)bytes);
  bytes[0] = 2;
  bytes[1] = 3;
  truths((_Bool *)bytes);
}
