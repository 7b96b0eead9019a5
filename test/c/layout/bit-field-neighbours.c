// A store to a bit-field leaves other memory locations alone (C17 3.14), even
// those inside its declared type: another thread may be using them.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <sys/mman.h>

struct __attribute__((packed)) Before { long bits : 8; char other; };
struct __attribute__((packed)) After { char other; long bits : 8; };
struct __attribute__((packed)) Split { char bits : 4; char : 0; char other : 4; };

int main(void) {
  char *pages = mmap(0, 3 * 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), *writable = pages + 4096;
  mprotect(writable, 4096, PROT_READ | PROT_WRITE);
  struct Before *before = (struct Before *)(writable + 4095);
  struct After *after = (struct After *)(writable - 1);
  struct Split *split = (struct Split *)(writable + 4095);
  before->bits = 5, after->bits = 6;
  EXPECT(before->bits == 5 && after->bits == 6 && before->other == 0 && after->other == 0);
  EXPECT(++split->bits == 6 && split->other == 0);
}
