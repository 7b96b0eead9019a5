// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang %s -o %t -lm && %t
// UNSUPPORTED: riscv64
#include "../Inputs/check.h"

struct pair { long a; double b; };

#define DEFINE(convention) \
  __attribute__((convention, noinline)) struct pair convention(long a, double b, struct pair c) { \
    note('x'); \
    return (struct pair){a + c.a, b * c.b}; \
  }

DEFINE(preserve_most)
DEFINE(preserve_all)
DEFINE(preserve_none)

typedef __attribute__((preserve_none)) long step(long, long);
_Static_assert(!__builtin_types_compatible_p(step, long(long, long)), "");

__attribute__((preserve_none)) static long sum(long n, long total) {
  if (n == 0) return total;
  step *again = OPAQUE(&sum);
  __attribute__((musttail)) return again(n - 1, total + n);
}

int main(void) {
  struct pair p = {1, 2};
  for (int i = 0; i < OPAQUE(2); i++) p = preserve_none(i, 0.5, preserve_all(i, 2, OPAQUE(&preserve_most)(i, 3, p)));
  EXPECT(p.a == 4 && p.b == 18 && sum(1000000, 0) == 500000500000);
  EXPECT_TRACE("xxxxxx");
}
