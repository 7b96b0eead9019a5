// Records and long doubles to and from libc, and libc calling back.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <arpa/inet.h>
#include <inttypes.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct Item { char name[3]; double weight; };
static int by_weight(const void *a, const void *b) {
  struct Item left = *(const struct Item *)a, right = *(const struct Item *)b;
  return (left.weight > right.weight) - (left.weight < right.weight);
}

static const char *format(const char *pattern, ...) {
  static char text[200];
  va_list rest;
  va_start(rest, pattern);
  vsnprintf(text, sizeof text, pattern, rest);
  va_end(rest);
  return text;
}

int main(void) {
  EXPECT(div(OPAQUE(-7), 2).rem == -1 && ldiv(OPAQUE(1L << 40), 3).quot == 366503875925 && imaxdiv(9, 4).rem == 1);
  EXPECT_TEXT(inet_ntoa(inet_makeaddr(127, 1)), "127.0.0.1");
  EXPECT(hcreate(4) && hsearch((ENTRY){"key", "value"}, ENTER));
  EXPECT_TEXT(hsearch((ENTRY){"key"}, FIND)->data, "value");
  EXPECT(strtold("0.1", 0) == 0.1L);

  struct Item items[] = {{"c", 3}, {"a", 1}, {"b", 2}};
  qsort(items, COUNT(items), sizeof *items, by_weight);
  struct Item *found = bsearch(&(struct Item){.weight = 3}, items, 3, sizeof *items, by_weight);
  EXPECT(items[0].name[0] == 'a' && found == items + 2);

  EXPECT_TEXT(format("%d %g %Lg %d %d %d %d %d %g %g %g %g %g %g %g %g %Lg %c", 1, 2.f, 3.L, 4, 5, 6, 7, 8, 1., 2., 3.,
                     4., 5., 6., 7., 8., 9.L, 'z'),
              "1 2 3 4 5 6 7 8 1 2 3 4 5 6 7 8 9 z");
}
