// Values and jumps get out of scopes whose variables' lives are marked, with and without cleanups among them.
// RUN: %minicc -O1 %s -o %t && %t
// RUN: %minicc -O2 -g -fexceptions %s -o %t && %t
#include "../Inputs/check.h"

static void close_trace(int *event) { note(*event); }

static int search(int wanted) {
  int total = 0;
  for (int i = 0; i < 6; i++) {
    int before[2] = {i, 1};
    __attribute__((cleanup(close_trace))) int event = '0' + i;
    total += before[1] + ({
      int doubled = 2 * i;
      if (i == wanted) return -total;
      if (i == 1) continue;
      if (i == 3 && wanted > 8) goto out;
      if (i == 4) break;
      doubled;
    });
  }
  return total;
out:
  return 100 + total;
}

int main(void) {
  EXPECT(search(OPAQUE(2)) == -1);
  EXPECT_TRACE("012");
  EXPECT(search(OPAQUE(7)) == 13);
  EXPECT_TRACE("01234");
  EXPECT(search(OPAQUE(9)) == 106);
  EXPECT_TRACE("0123");
}
