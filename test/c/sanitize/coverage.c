// gcov has clang's count for each line, even in a function that a longjmp leaves.
// REQUIRES: native
// RUN: rm -rf %t && mkdir -p %t/ours %t/theirs
// RUN: cd %t/ours && %minicc -w --coverage -c %s && %minicc --coverage coverage.o && ./a.out
// RUN: llvm-cov-22 gcov -t coverage.gcda > lines && FileCheck %s < lines
// RUN: cd %t/theirs && %clang -w --coverage -c %s && %clang --coverage coverage.o && ./a.out
// RUN: llvm-cov-22 gcov -t coverage.gcda | diff - %t/ours/lines
#include <setjmp.h>

#define ONCE(statement) do { statement; } while (0)
jmp_buf out;
int sum;

void add(int x) {
  if (x == 8)
    longjmp(out, 1);
  sum += x;
}

int sign(int x, int unused) {
  (void)unused;
  if (x < 0) {
    return -1;
  } else if (x > 0 &&
             x < 5) {
    add(x);
  } else {
    ONCE(add(
        x));
  }
  return x ? 1
           : 0;
}

void cases(int x) {
  switch (x) {
  case 0:
  case 1:
    sum++; // CHECK: 2: {{ *}}[[@LINE]]:
  case 2: {
    break;
  }
  default:
    return;
  }
  while (x < 4 ||
         sum < 0) {
    if (++x == 2)
      continue;
    sum--;
  }
}

int main(void) {
  for (volatile int i = -2; i < 10; i++) {
    if (setjmp(out) == 0)
      sign(i, 0);
    cases(i);
  }
  do {
    sum /= 2;
  } while (sum > 1);
again:
  if (sum++ < 3)
    goto again;
}
