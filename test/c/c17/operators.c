// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

#define V OPAQUE

int main(void) {
  EXPECT(V(-7) / 2 == -3 && V(-7) % 2 == -1 && V(-7) / 2u == 2147483644 && V(-8) >> 1 == -4 && V(-8u) >> 28 == 15);
  EXPECT(V(-1) > 0u && V(-1L) < 1u && V(-1LL) > 1ul && V((unsigned short)1) - 2 < 0 && ~V((unsigned char)0) == -1);
  EXPECT(1 + 2 * 3 << 1 == 14 && (1 | 2 ^ 3 & 4 == 4) == 3 && (0 ? 1 : 0 ? 2 : 3) == 3 && 8 - 4 - 2 == 2 && - -1 == 1);
  EXPECT_TYPE((char)1 << 1L, int);
  EXPECT_TYPE(1u + 1L, long);
  EXPECT_TYPE(1ul + 1LL, unsigned long long);
  EXPECT_TYPE(1 ? 1 : 1.0f, float);
  EXPECT_TYPE(!1.0, int);
  EXPECT_TYPE(1 ? (const int *)0 : (volatile int *)0, const volatile int *);
  EXPECT_TYPE(1 ? (int *)0 : (void *)0, int *);
  EXPECT_TYPE(1 ? (const int *)0 : (void *)1, const void *);
  EXPECT_TYPE((char *)0 - (char *)0, long);

  unsigned char byte = 250;
  signed char tiny = -128;
  int n = 7;
  _Bool flag = 0;
  EXPECT((byte += 10) == 4 && (byte = 300) == 44 && (byte /= -1) == 212 && --tiny == 127 && (tiny >>= 1L) == 63);
  EXPECT((n *= 0.5) == 3 && (n -= 0.5) == 2 && (n /= 4294967298) == 0 && (flag += 2) == 1 && (flag &= 2) == 0 && --flag == 1);

  V(0) && note('x'), V(1) || note('x'), V(0.5) && note('a'), V((void *)0) || note('b');
  V(1) ? (void)note('c') : (void)note('x');
  sizeof note('x'), 0 * note('d'), note('e') && 0;
  EXPECT_TRACE("abcde");

  int items[4] = {1, 2, 3, 4}, *p = items, i = 0;
  items[i++] += 10;
  *p++ *= 2;
  EXPECT(i == 1 && items[0] == 22 && p[V(-1)] == 22 && *(p + V(2u)) == 4 && p - V(1u) == items && items - p == -1 && p > items);
  EXPECT(&*(int *)V((void *)0) == 0 && &items[4] - items == 4 && (char *)(&items + 1) - (char *)items == 16);
}
