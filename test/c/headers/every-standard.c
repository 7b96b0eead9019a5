// The headers compile together in every edition of C, over glibc and over musl.
// RUN: %minicc -std=c89 %s -o %t && %t
// RUN: %minicc -std=gnu99 %s -o %t && %t
// RUN: %minicc -std=c11 %s -o %t && %t
// RUN: %minicc -std=c23 -fdefer-ts -D_GNU_SOURCE %s -o %t && %t
// RUN: %if x86_64 %{ rm -rf %t.root && mkdir -p %t.root/usr && ln -s /usr/include/x86_64-linux-musl %t.root/usr/include %}
// RUN: %if x86_64 %{ %minicc -fsyntax-only --sysroot=%t.root %s %}
// RUN: %if x86_64 %{ %minicc -fsyntax-only --sysroot=%t.root -std=c23 %s %}
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include <Block_private.h>
#include <float.h>
#include <inttypes.h>
#include <iso646.h>
#include <limits.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdckdint.h>
#include <stddef.h>
#include <stddefer.h>
#include <stdnoreturn.h>
#include <tgmath.h>
#include <unwind.h>
#ifdef __x86_64__
#include <cpuid.h>
#include <x86intrin.h>
#endif

struct Padded { char first; alignas(8) bool second; };

static noreturn void fail(int line) { exit(line); }
#define EXPECT(condition) if (not (condition)) fail(__LINE__)

static int second(int unused, ...) {
  va_list list;
  int result;
  va_start(list, unused);
  va_arg(list, int);
  result = va_arg(list, int);
  va_end(list);
  return result;
}

#if __STDC_VERSION__ >= 202311L
static int first(...) {
  va_list list;
  va_start(list);
  int result = va_arg(list, int);
  va_end(list);
  return result;
}
#endif

int main(void) {
  int sum;
  EXPECT(offsetof(struct Padded, second) == 8 and alignof(struct Padded) == 8);
  EXPECT(ckd_add(&sum, INT_MAX, 1) and not ckd_mul(&sum, 6, 7) and sum == 42);
  EXPECT(second(0, 1, 2) == 2 and (6 xor 3) == 5 and true);
#if __STDC_VERSION__ >= 202311L
  nullptr_t nothing = nullptr;
  EXPECT(first(9) == 9 and nothing == NULL);
  if (sum != 42) unreachable();
#endif
#ifdef __STDC_DEFER_TS25755__
  { defer sum = 1; sum = 2; }
  EXPECT(sum == 1);
#endif
  return 0;
}
