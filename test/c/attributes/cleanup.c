// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

#define NOTED(name, event) int name __attribute__((cleanup(report))) = event
static void report(int *event) { note(*event); }
static int report_any(const void *text) { return note(*(const char *)text); }
struct Large { long items[4]; };
static void spoil(struct Large *large) { large->items[0] = 0; }

static int result_first(void) {
  NOTED(a, 'b');
  { NOTED(b, 'a'); return trace_length; }
}
// clang 22 returns the spoiled value.
static struct Large copied_first(void) {
  struct Large large __attribute__((cleanup(spoil))) = {{1}};
  return large;
}

int main(void) {
  EXPECT(result_first() == 0 && copied_first().items[0] == 1);
  { __attribute__((cleanup(report))) int last = 'x', first = 'c'; last = 'd'; }
  { char text[OPAQUE(4)] __attribute__((cleanup(report_any))); text[0] = 'e'; }
  EXPECT_TRACE("abcde");
  for (NOTED(i, '0'); i < '9'; i++) {
    NOTED(each, 'a');
    if (i == '0') continue;
    NOTED(later, 'b');
    if (i == '2') break;
  }
  EXPECT_TRACE("ababa2");
  int n = 0;
  {
  again:;
    NOTED(v, '0' + n);
    if (++n < 3) goto again;
    switch (n) { case 3: { NOTED(w, 'w'); goto out; } }
  }
out:
  EXPECT(({ NOTED(v, 's'); v; }) == 's');
  EXPECT_TRACE("01w2s");
}
