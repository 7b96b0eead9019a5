// Each report is clang's, and there are no others.
// REQUIRES: native
// DEFINE: %{flags} = -fsanitize=integer,implicit-conversion -w
// DEFINE: %{check} = %t 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: %minicc %{flags} %s -o %t && %{check}
// RUN: %minicc %{flags} -O2 %s -o %t && %{check}
// RUN: %clang %{flags} %s -o %t && %{check}
#include <stddef.h>
#include <stdint.h>
#include <string.h>

volatile unsigned long long sink;
struct bits { unsigned three : 3; int four : 4; };

void wraps(unsigned zero, size_t length, uint64_t top) {
  sink = zero - 1;
  // CHECK-DAG: :[[@LINE-1]]:15: runtime error: unsigned integer overflow: 0 - 1 cannot be represented in type 'unsigned int'
  sink = length + (size_t)-1;
  // CHECK-DAG: :[[@LINE-1]]:17: runtime error: unsigned integer overflow: 2 + 18446744073709551615 cannot be represented in type 'size_t' (aka 'unsigned long')
  sink = top * 2;
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: unsigned integer overflow: 9223372036854775808 * 2 cannot be represented in type 'uint64_t' (aka 'unsigned long')
  sink = top << 1;
  // CHECK-DAG: :[[@LINE-1]]:14: runtime error: left shift of 9223372036854775808 by 1 places cannot be represented in type 'uint64_t' (aka 'unsigned long')
  sink = -length;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: negation of 2 cannot be represented in type 'size_t' (aka 'unsigned long')
  zero--;
  // CHECK-DAG: :[[@LINE-1]]:7: runtime error: unsigned integer overflow: 0 - 1 cannot be represented in type 'unsigned int'
  sink = 0u - 1;
  // CHECK-DAG: :[[@LINE-1]]:13: runtime error: unsigned integer overflow: 0 - 1 cannot be represented in type 'unsigned int'
}

void take(uint8_t byte) { sink = byte; }
short give(long x) { return x; }
  // CHECK-DAG: :[[@LINE-1]]:29: runtime error: implicit conversion from type 'long' of value 70000 (64-bit, signed) to type 'short' changed the value to 4464 (16-bit, signed)

void converts(int minus, int large, unsigned huge) {
  unsigned char byte = large;
  // CHECK-DAG: :[[@LINE-1]]:24: runtime error: implicit conversion from type 'int' of value 300 (32-bit, signed) to type 'unsigned char' changed the value to 44 (8-bit, unsigned)
  take(huge);
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: implicit conversion from type 'unsigned int' of value 4000000000 (32-bit, unsigned) to type 'uint8_t' (aka 'unsigned char') changed the value to 0 (8-bit, unsigned)
  give(70000);
  unsigned u = minus;
  // CHECK-DAG: :[[@LINE-1]]:16: runtime error: implicit conversion from type 'int' of value -1 (32-bit, signed) to type 'unsigned int' changed the value to 4294967295 (32-bit, unsigned)
  int i = huge;
  // CHECK-DAG: :[[@LINE-1]]:11: runtime error: implicit conversion from type 'unsigned int' of value 4000000000 (32-bit, unsigned) to type 'int' changed the value to -294967296 (32-bit, signed)
  signed char c = huge;
  // CHECK-DAG: :[[@LINE-1]]:19: runtime error: implicit conversion from type 'unsigned int' of value 4000000000 (32-bit, unsigned) to type 'signed char' changed the value to 0 (8-bit, signed)
  sink = minus < huge;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: implicit conversion from type 'int' of value -1 (32-bit, signed) to type 'unsigned int' changed the value to 4294967295 (32-bit, unsigned)
  sink = large ? minus : huge;
  // CHECK-DAG: :[[@LINE-1]]:18: runtime error: implicit conversion from type 'int' of value -1 (32-bit, signed) to type 'unsigned int' changed the value to 4294967295 (32-bit, unsigned)
  u = -1;
  // CHECK-DAG: :[[@LINE-1]]:7: runtime error: implicit conversion from type 'int' of value -1 (32-bit, signed) to type 'unsigned int' changed the value to 4294967295 (32-bit, unsigned)
  byte = 255;
  byte++;
  // CHECK-DAG: :[[@LINE-1]]:7: runtime error: implicit conversion from type 'int' of value 256 (32-bit, signed) to type 'unsigned char' changed the value to 0 (8-bit, unsigned)
  byte -= large;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: implicit conversion from type 'int' of value -300 (32-bit, signed) to type 'unsigned char' changed the value to 212 (8-bit, unsigned)
  u &= minus;
  // CHECK-DAG: :[[@LINE-1]]:8: runtime error: implicit conversion from type 'int' of value -1 (32-bit, signed) to type 'unsigned int' changed the value to 4294967295 (32-bit, unsigned)
  byte = (unsigned char)large;
  _Bool truth = large;
  long wide = minus;
}

void fields(struct bits *b, int nine, unsigned eight) {
  b->three = nine;
  // CHECK-DAG: :[[@LINE-1]]:12: runtime error: implicit conversion from type 'int' of value 9 (32-bit, signed) to type 'unsigned int' changed the value to 1 (3-bit bitfield, unsigned)
  b->four = eight;
  // CHECK-DAG: :[[@LINE-1]]:11: runtime error: implicit conversion from type 'unsigned int' of value 8 (32-bit, unsigned) to type 'int' changed the value to -8 (4-bit bitfield, signed)
  b->four = 7;
  b->four++;
  // CHECK-DAG: :[[@LINE-1]]:10: runtime error: implicit conversion from type 'int' of value 8 (32-bit, signed) to type 'int' changed the value to -8 (4-bit bitfield, signed)
  b->four = 9L;
  // CHECK-DAG: :[[@LINE-1]]:11: runtime error: implicit conversion from type 'long' of value 9 (64-bit, signed) to type 'int' changed the value to -7 (4-bit bitfield, signed)
}

// Builtins and pointers are computed with arithmetic that may wrap.
void silent(char *low, char *high, int minus, unsigned top) {
  int sum;
  long n = low - high;
  n += __builtin_clrsb(minus) + __builtin_ffs(minus) + __builtin_add_overflow(minus, top, &sum);
  n += high[minus];
  _Atomic unsigned counter = 0;
  __c11_atomic_fetch_sub(&counter, 1, __ATOMIC_RELAXED);
}

int main(void) {
  char text[] = "abc";
  wraps(0, 2, 1ull << 63);
  converts(-1, 300, 4000000000u);
  fields(&(struct bits){0}, 9, 8);
  silent(text, text + 2, -1, -1 + 0L > 0 ? 1 : 4000000000u);
}
