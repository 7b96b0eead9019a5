// The builtins for functions that libSystem lacks.
#include "../../../c/Inputs/check.h"

int main(void) {
  char text[8] = "", *next = text;
  EXPECT(__builtin_mempcpy(next++, "abc", OPAQUE(3)) == text + 3 && next == text + 1 && text[2] == 'c');
  EXPECT(__builtin_exp10(OPAQUE(3.0)) == 1000 && __builtin_exp10f(OPAQUE(2.0f)) == 100);
  EXPECT(__builtin_exp10l(OPAQUE(2.0L)) == 100);
  EXPECT(__builtin_roundeven(OPAQUE(2.5)) == 2 && __builtin_roundevenf(OPAQUE(-3.5f)) == -4);
  float sine, cosine;
  __builtin_sincosf(OPAQUE(1.0f), &sine, &cosine);
  EXPECT(sine > 0.841f && sine < 0.842f && cosine > 0.540f && cosine < 0.541f);
  return 0;
}
