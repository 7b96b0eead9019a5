// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

static int classify(long long n) {
  switch (n) {
  default: return 0;
  case -1: return 1;
  case 0x100000000: return 2;
  case 'a': case 'b': n = 3;
  case 4: return n;
  }
}

static void unrolled_copy(char *to, const char *from, int count) {
  switch (count % 3) {
  case 0: do { *to++ = *from++;
  case 2:      *to++ = *from++;
  case 1:      *to++ = *from++;
          } while ((count -= 3) > 0);
  }
}

static int no_result(int n) { if (n) return n; }

int main(void) {
  EXPECT(classify(-1) == 1 && classify(1LL << 32) == 2 && classify(0) == 0 && classify('b') == 3 && classify(4) == 4);
  char text[8] = "";
  unrolled_copy(text, "abcdefg", 5);
  EXPECT_TEXT(text, "abcde");
  no_result(0);

  switch (OPAQUE((unsigned char)255)) { case -1: note('x'); break; case 255: note('a'); }
  switch (OPAQUE(-1u)) case -1: note('b');
  switch (OPAQUE(1)) { int skipped = note('x'); case 1: skipped = 'c'; note(skipped); }
  switch (note('d')) {}
  switch (2) { case 1: if (0) { case 2: note('e'); } else note('x'); }
  for (int i = 0; i < 3; i++) {
    switch (i) { case 0: continue; case 1: switch (i) { default: break; } note('f'); break; }
    note('g');
  }
  if (0) if (1) note('x'); else note('x');
  EXPECT_TRACE("abcdefgg");

  // Labels keep code alive that a constant condition would drop.
  int n = 0;
  goto inside;
  while (0) { inside: note('a'); }
  if (0) { again: note('b'); }
  if (!n++) goto again;
  do { if (n++ < 3) continue; note('c'); } while (n < 4);
  for (note('d'); note('e'), n--, n > 2; note('f')) {}
  EXPECT_TRACE("abcdefe");
}
