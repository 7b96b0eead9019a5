// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// REQUIRES: x86_64
#include "../Inputs/check.h"

#if !__SEG_FS || !__SEG_GS
#error
#endif

long syscall(long, ...);

struct big { long words[1000]; };
struct area {
  long first;
  int table[4];
  unsigned bits : 5;
  _Atomic int counter;
  char __seg_gs *inner;
  struct big big;
  _Complex double z;
};

static __seg_gs int in_segment[2] = {5, 6};
static __seg_gs int *second = &in_segment[1];
static struct area area = {.first = 7, .table = {1, 2, 3, 4}};
static __seg_gs struct area *const here = 0;
static __seg_gs int *last = &((__seg_gs struct area *)0)->table[3];

__attribute__((noinline)) static long total(struct big b) { return b.words[0] + b.words[7]; }
__attribute__((noinline)) static int next(const __seg_gs int *p) { return p[1]; }

int main(void) {
  // The ABI puts the thread pointer at the start of its own segment.
  EXPECT(*(void *__seg_fs *)0 == __builtin_thread_pointer());

  // Until it has a base, a segment is ordinary memory.
  EXPECT(in_segment[OPAQUE(1)] == 6 && *second == 6);

  const int arch_prctl = 158, set_gs = 0x1001;
  EXPECT(syscall(arch_prctl, set_gs, &area) == 0);
  EXPECT(here->first == 7 && *last == 4 && next(here->table) == 2 && last - here->table == 3 && last != 0);
  here->table[OPAQUE(2)] += 30;
  here->bits = OPAQUE(33);
  here->counter++;
  here->z = 2;
  here->big = (struct big){{1, [7] = 2}};
  here->inner = (char __seg_gs *)&here->first;
  EXPECT(__atomic_exchange_n(&here->inner, here->inner + 8, __ATOMIC_SEQ_CST) == (void *)0);
  __asm__("incq %0" : "+r"(here->first));
  EXPECT(area.table[2] == 33 && area.bits == 1 && area.counter == 1 && area.z == 2 && area.first == 8);
  EXPECT(((__seg_gs int *)8)[OPAQUE(1)] == 2);
  __attribute__((address_space(256))) long *first = 0;
  char __seg_gs *__attribute__((address_space(256))) *inner = &here->inner;
  EXPECT(*first == 8 && **inner == 1);
  struct big copy = here->big;
  for (int i = 8, n = OPAQUE(1000); i < n; i++) here->big.words[i] = -1;
  EXPECT(area.big.words[999] == -1 && copy.words[999] == 0);
  EXPECT(total(here->big) == 3 && copy.words[7] == 2 && *area.inner == 1);
  EXPECT((unsigned long)(int *)OPAQUE(last) == __builtin_offsetof(struct area, table[3]));
}
