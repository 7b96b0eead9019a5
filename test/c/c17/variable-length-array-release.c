// Every way out of a variable-length array's scope gives its stack back: each
// loop here would otherwise take 400 MB. clang 22 misses the backward jumps.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

enum { rounds = 50000 };
static volatile int size = 8192, yes = 1;
#define ARRAY(name) volatile char name[size]; name[0] = name[size - 1] = 1

static void backward_past_one_of_two(void) {
  int n = 0;
  ARRAY(kept);
again:;
  ARRAY(dropped);
  dropped[0] = 2;
  if (++n < rounds) goto again;
  EXPECT(kept[0] == 1 && kept[size - 1] == 1);
}

static void backward_to_each_depth(void) {
  int n = 0;
zero:;
  ARRAY(a);
one:;
  ARRAY(b);
two:;
  ARRAY(c);
  {
    ARRAY(d);
    EXPECT(a[0] + b[0] + c[0] == 3);
    if (++n < rounds) goto two;
    if (n < 2 * rounds) goto one;
    if (n < 3 * rounds) goto zero;
  }
}

static void forward(void) {
  for (int n = 0; n < rounds; n++) { ARRAY(a); }
  for (int n = 0; n < rounds; n++) { ARRAY(a); if (yes) continue; ARRAY(b); }
  for (int n = 0; n < rounds; n++) for (;;) { ARRAY(a); break; }
  for (int n = 0; n < rounds; n++) switch (yes) { case 1: { ARRAY(a); break; } }
  for (int n = 0; n < rounds; n++) { { ARRAY(a); { ARRAY(b); goto next; } } next:; }
  for (int n = 0; n < rounds; n++) for (volatile char a[size]; (a[0] = 0);) {}
  for (int n = 0; n < rounds;) n += ({ ARRAY(a); a[0]; });
}

int main(void) {
  forward();
  backward_past_one_of_two();
  backward_to_each_depth();
  ^{
    int n = 0;
    ARRAY(first);
  again:;
    ARRAY(second);
    if (++n < rounds) goto again;
  }();
}
