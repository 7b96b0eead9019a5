// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#define _GNU_SOURCE
#include "../Inputs/check.h"
#include <netinet/in.h>

typedef union { int *number; const char *text; void *any; } Pointer __attribute__((transparent_union));
union __attribute__((transparent_union)) Word { int whole; unsigned bits; };

static const void *unwrap(Pointer p) { return p.any; }
static int after(double d, union Word w, int n) { return w.whole + n + (int)d; }

// The union is passed as its first member, so the two declarations agree.
int first(Pointer p);
int first(int *p) { return *p; }

int main(void) {
  int n = 5;
  const char *text = "text";
  const void *(*indirect)(Pointer) = unwrap;
  EXPECT(unwrap(&n) == &n && unwrap(text) == text && unwrap((void *)&n) == &n && unwrap(0) == 0);
  EXPECT(unwrap((Pointer){.text = text}) == text && indirect(&n) == &n);
  EXPECT(^(Pointer p) { return *p.number; }(&n) == 5);
  EXPECT(after(1, -3, 4) == 2 && after(0, 7u, 0) == 7 && first(&n) == 5);

  // glibc takes any kind of socket address this way.
  struct sockaddr_in address;
  socklen_t length = sizeof address;
  EXPECT(getsockname(-1, &address, &length) == -1);
}
