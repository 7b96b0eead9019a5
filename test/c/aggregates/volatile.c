// Each access to a volatile aggregate happens, however much is optimised. The
// object sits on a protected page, and the first touch of it is counted.
// clang 22 drops the read of an argument that travels in registers.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>

struct Small { int a, b; };
struct Large { long words[20]; unsigned flag : 1; };
struct Mixed { int plain; volatile int device; };

static void *page;
static volatile int touches;
static void count_touch(int number) {
  touches++;
  mprotect(page, 4096, PROT_READ | PROT_WRITE);
}

#define TOUCHES(protection, count, ...) \
  touches = 0; \
  mprotect(page, 4096, protection); \
  { __VA_ARGS__; } \
  mprotect(page, 4096, PROT_READ | PROT_WRITE); \
  EXPECT(touches == count)
#define READS(...) TOUCHES(PROT_NONE, 1, __VA_ARGS__)
#define WRITES(...) TOUCHES(PROT_READ, 1, __VA_ARGS__)

static void ignore(struct Small value) {}

int main(void) {
  page = mmap(0, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  signal(SIGSEGV, count_touch);
  volatile struct Small *small = page;
  volatile struct Large *large = page;
  volatile _Complex double *number = page;
  struct Mixed *mixed = page;

  READS(struct Small unused = *small);
  READS(struct Large unused = *large);
  READS(struct Large unused; unused = *large);
  READS(ignore(*small));
  READS((void)small->b);
  READS((void)large->words[19]);
  READS((void)large->flag);
  READS((void)*number);
  READS(struct Mixed unused; unused = *mixed);
  WRITES(*small = *small);
  WRITES(*large = *large);
  WRITES(*large = (struct Large){0});
  WRITES(large->flag = large->flag);
  WRITES(*number = *number);
  TOUCHES(PROT_NONE, 0, (void)sizeof *large; (void)&small->b; (void)large->words);

  static jmp_buf back;
  volatile struct Small kept = {1, 2};
  if (!setjmp(back)) {
    kept = (struct Small){3, 4};
    longjmp(back, 1);
  }
  EXPECT(kept.a == 3 && kept.b == 4);
}
