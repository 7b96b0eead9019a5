// RUN: %minicc %s -std=c23 -w -o %t && %t
#include "../Inputs/check.h"

#ifdef UNDEFINED
#error skipped
#elifndef EXPECT
#error skipped
#elifdef EXPECT
#define SUM(first, ...) (first __VA_OPT__(+ sum(__VA_ARGS__)))
#endif
#warning this is no error

#if __has_embed("Inputs/abc.txt") != __STDC_EMBED_FOUND__ || __has_embed("Inputs/missing") != __STDC_EMBED_NOT_FOUND__
#error __has_embed
#endif

static const unsigned char whole[] = {
#embed "Inputs/abc.txt"
};
static const int widened[] = {
#embed "Inputs/abc.txt" limit(2) prefix(-1,) suffix(, -2)
};
static const struct { char first; short rest[3]; } spread = {
#embed "Inputs/abc.txt"
};
static const int nothing =
#embed "Inputs/abc.txt" limit(0) if_empty(7)
;
static int sum(int a, int b) { return a + b; }

int main() {
  int arguments = sum(
#embed "Inputs/abc.txt" limit(2)
  );
  EXPECT(sizeof whole == 4 && whole[3] == '\n' && COUNT(widened) == 4 && widened[2] == 'b' && widened[3] == -2);
  EXPECT(spread.rest[1] == 'c' && nothing == 7 && arguments == 'a' + 'b' && SUM(1) == 1 && SUM(1, 2, 3) == 6);
}
