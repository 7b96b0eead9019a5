// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "Inputs/storage.h"

struct Signs { int a : 3; unsigned b : 3; _Bool c : 1; long d : 40; enum { low, high } e : 1; };
struct __attribute__((packed)) Straddle { unsigned char a : 3; unsigned long long b : 64; unsigned char c : 5; };
struct Wide { unsigned __int128 a : 100; __int128 b : 28; };
struct Beside { char before; int bits : 9; char after; };

// Once with constants and once with values known only at run time.
#define TESTS(KIND, V) \
  KIND(x.a == -3 && x.b == 5 && x.c == 1 && x.d == -2 && x.e == high, struct Signs x = {V(5), V(13), V(256), V(-2), V(high)}) \
  KIND(x.a == 2 && x.b == 0 && x.c == 1, struct Signs x = {V(2.9), .c = V(0.5)}) \
  KIND(BYTES(0xf9, 255, 255, 255, 255, 255, 255, 255, 0x17), struct Straddle x = {V(1), V(-1), V(2)}) \
  KIND(x.a >> 98 == 3 && x.b == -1, struct Wide x = {V(-1), V(-1)}) \
  KIND(BYTES(1, 0xff, 1, 2), struct Beside x = {.after = V(2), .before = V(1), .bits = V(-1)}) \
  KIND(BYTES(7, 0, 0, 0), union { int bits : 3; int whole; } x = {V(-1)}) \
  KIND(x.named == 3, union { int : 4; int named; } x = {V(3)})

int main(void) {
  TESTS(BOTH, )
  TESTS(AUTOMATIC, OPAQUE)
}
