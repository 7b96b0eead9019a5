// A trap needs no library, so it works on every target.
// RUN: %minicc -fsanitize=undefined -fsanitize-trap=all -w %s -o %t
// RUN: %t && not --crash %t 1
// RUN: not --crash %t 1 2
// RUN: not --crash %t 1 2 3
// RUN: not --crash %t 1 2 3 4
// RUN: %minicc -ftrapv -DONLY_OVERFLOW -O2 %s -o %t
// RUN: %t && not --crash %t 1
// RUN: not --crash %t 1 2
// RUN: %t 1 2 3
// RUN: %minicc -ftrapv -fno-trapv -fwrapv -fsanitize=undefined -fsanitize-trap -DONLY_OVERFLOW %s -o %t
// RUN: %t 1 && %t 1 2
#include <limits.h>

volatile long sink;
volatile int most = INT_MAX;

__attribute__((no_sanitize("address", "undefined"))) static int exempt(int x) { return ^{ return x << 4; }(); }
static long identity(long x) { return x; }

int main(int argc, char **argv) {
  long (*volatile right)(long) = identity;
  enum { width = __BITINT_MAXWIDTH__ > 128 ? 200 : 100 };
  unsigned _BitInt(width) wide = 1;
  sink = exempt(most) + right(1) + (unsigned)most * 4 + (long)(wide << (width - 1) >> (width - 9)) + (long)((__int128)most * most);
  if (argc == 2)
    sink = most + 1;
  if (argc == 3)
    sink = (_BitInt(100))most * most * most * most;
#ifndef ONLY_OVERFLOW
  if (argc == 4)
    sink = ((int (*)(int))right)(1);
  if (argc == 5)
    sink = wide << width;
#endif
}
