// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

typedef int Ints __attribute__((vector_size(16)));
typedef unsigned char Bytes __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef double Doubles __attribute__((vector_size(32)));
typedef short Shorts __attribute__((vector_size(8)));
#define IS(v, a, b, c, d) ({ __auto_type r = (v); r[0] == a && r[1] == b && r[2] == c && r[3] == d; })

static Ints global = {1, 2, 3}, folded = (Ints){1, 2, 3, 4} * 2;
static Doubles halve(Doubles d) { return d / 2; }

int main(void) {
  Ints a = {OPAQUE(1), -2, 3, -4}, b = {4, 3, 2, 1};
  Floats f = {1.5, -2.5, 3, 4};
  EXPECT(IS(global, 1, 2, 3, 0) && IS(folded, 2, 4, 6, 8) && sizeof(Doubles) == 32 && _Alignof(Shorts) == 8);
  EXPECT(IS(a + b, 5, 1, 5, -3) && IS(a * b, 4, -6, 6, -4) && IS(a / 2, 0, -1, 1, -2) && IS(b % 3, 1, 0, 2, 1) && IS(1 - b, -3, -2, -1, 0));
  EXPECT(IS(-a, -1, 2, -3, 4) && IS(~a, -2, 1, -4, 3) && IS(a >> 1, 0, -1, 1, -2) && IS(b << b, 64, 24, 8, 2) && IS(a & b ^ 1 | 8, 9, 11, 11, 9));
  EXPECT(IS(a < b, -1, -1, 0, -1) && IS(f == 3, 0, 0, -1, 0) && IS((Bytes){200} > 100, -1, 0, 0, 0) && IS((Bytes){200} + 100, 44, 100, 100, 100));
  EXPECT(IS(f * 2, 3, -5, 6, 8) && IS(halve((Doubles){1, 2, 3, 4}), 0.5, 1, 1.5, 2));

  a += b, a[OPAQUE(1)] = 9, a[2]++, a <<= 1;
  EXPECT(IS(a, 10, 18, 12, -6) && IS(OPAQUE(0) ? a : b, 4, 3, 2, 1) && (a + b)[OPAQUE(3)] == -5);
  EXPECT(((Ints)f)[2] == 0x40400000 && ((Bytes)b)[4] == 3 && (long)(Shorts){1, 2} == 0x20001 && ((Shorts)0x30000L)[1] == 3);
  EXPECT(IS(__builtin_shufflevector(a, b, 7, 0, 4, 1), 1, 10, 4, 18) && sizeof __builtin_shufflevector(a, a, 0, -1) == 8);
  EXPECT(IS(__builtin_convertvector(f, Ints), 1, -2, 3, 4) && IS(__builtin_convertvector(a, Doubles), 10, 18, 12, -6));
}
