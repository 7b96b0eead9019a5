// RUN: %minicc %s -o %t && %t
// An overload whose parameter is a transparent union takes any of its members' types.

struct timer { int ticks; };
typedef union { void *any; struct timer *timer; } __attribute__((transparent_union)) handle;

__attribute__((overloadable)) static int ticks(handle h) { return h.timer->ticks; }
__attribute__((overloadable)) static int ticks(handle h, int extra) { return ticks(h) + extra; }

int main(void) {
  struct timer t = {3};
  return !(ticks(&t) == 3 && ticks(&t, 4) == 7);
}
