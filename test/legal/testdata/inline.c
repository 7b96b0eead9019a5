// RUN: %minicc %s -fexceptions -pthread -o %t && %t
#include <assert.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

struct big { long n[8]; };

INLINE long spoil(struct big copy) { return copy.n[3] += 5; }
INLINE int sign(int n) { if (n < 0) return -1; return n && 1; }
INLINE void *frame(void) { return __builtin_frame_address(0); }
INLINE void *nested_frame(int n) { return sign(n) ? frame() : 0; }
INLINE int first(int n, ...) { return n; }

INLINE char *grow(int n) {
  char *space = __builtin_alloca(n);
  memset(space, 1, n);
  return space;
}

// These stay calls.
INLINE int factorial(int n) { return n ? n * factorial(n - 1) : 1; }
INLINE int is_odd(int n);
INLINE int is_even(int n) { return !n || is_odd(n - 1); }
INLINE int is_odd(int n) { return n && is_even(n - 1); }
INLINE int second(int n, ...) { va_list list; va_start(list, n); n = va_arg(list, int); va_end(list); return n; }
INLINE int jump(int n) { void *to = n ? &&yes : &&no; goto *to; yes: return 7; no: return 8; }
INLINE void *frame_of_setjmp(void) { jmp_buf buffer; setjmp(buffer); return __builtin_frame_address(0); }

static char order[8];
static void note(char *letter) { order[strlen(order)] = *letter; }

INLINE void innermost(void) { pthread_exit(0); }
INLINE void middle(void) {
  __attribute__((cleanup(note))) char letter = 'a';
  innermost();
}
INLINE void plain(int n) { if (n) middle(); }
INLINE void outer(void) {
  __attribute__((cleanup(note))) char letter = 'b';
  plain(0);
  plain(1);
}
static void *unwind(void *unused) {
  __attribute__((cleanup(note))) char letter = 'c';
  outer();
  return unused;
}

int main(void) {
  struct big big = {{[3] = 1}};
  assert(spoil(big) == 6 && spoil(big) == 6 && big.n[3] == 1);
  assert(sign(-4) + 2 * sign(0) + 4 * sign(9) == 3);
  assert(nested_frame(1) == __builtin_frame_address(0));
  assert(first(3, 4.0) == 3 && second(3, 4) == 4);
  for (int i = 0; i < 100; i++)
    grow(1 << 20);
  assert(factorial(5) == 120 && is_even(10) && is_odd(7) && jump(1) + jump(0) == 15);
  assert(frame_of_setjmp() != __builtin_frame_address(0));

  pthread_t thread;
  assert(!pthread_create(&thread, 0, unwind, 0) && !pthread_join(thread, 0));
  assert(!strcmp(order, "abc"));
}
