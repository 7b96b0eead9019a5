// A function may end without a result that nobody uses (C17 6.9.1p12), under MemorySanitizer too.
// REQUIRES: native
// RUN: %minicc -w -fsanitize=memory %s -o %t && %t
// RUN: %minicc -w -O2 -fsanitize=memory %s -o %t && %t
struct pair { long a; double b; };
volatile int calls;

int number(int x) { if (++calls == x) return 1; }
struct pair parts(int x) { if (++calls == x) return (struct pair){1, 2}; }

int main(void) {
  number(0);
  parts(0);
  return calls != 2;
}
