// The names are mangled as clang mangles them, so the objects mix.
// RUN: %minicc -DDEFINE -c %s -o %t.o && %minicc %s %t.o -o %t && %t
// RUN: %clang -DDEFINE -c %s -o %t.o && %minicc %s %t.o -o %t && %t
#include "../Inputs/check.h"

#ifdef DEFINE
#define OVERLOAD(number, ...) __attribute__((overloadable)) int which(__VA_ARGS__) { return number; }
#else
#define OVERLOAD(number, ...) __attribute__((overloadable)) int which(__VA_ARGS__);
#endif

struct Point { int x; };
OVERLOAD(0, void)
OVERLOAD(1, int n)
OVERLOAD(2, unsigned long n)
OVERLOAD(3, float f)
OVERLOAD(4, double d)
OVERLOAD(5, char *p)
OVERLOAD(6, const char *p)
OVERLOAD(7, struct Point p)
OVERLOAD(8, struct Point *p, struct Point *q)
OVERLOAD(9, int (*f)(void), int n, ...)

#ifndef DEFINE
int main(void) {
  struct Point p = {0};
  char text[] = "";
  EXPECT(which() == 0 && which(1) == 1 && which((short)1) == 1 && which(sizeof p) == 2 && which(1.f) == 3 && which(1.) == 4);
  EXPECT(which(text) == 5 && which((const char *)text) == 6 && which(p) == 7 && which(&p, 0) == 8 && which(main, 1.5, 2) == 9);
}
#endif
