// An alias of a weak alias stays with the definition when the weak one is replaced.
// RUN: %minicc -DOTHER -c %s -o %t.o && %minicc %s %t.o -o %t && %t
#ifdef OTHER
int replaceable(void) { return 2; }
#else
#include "../Inputs/check.h"

int original(void) { return 1; }
int replaceable(void) __attribute__((weak, alias("original")));
int fixed(void) __attribute__((alias("replaceable")));

int main(void) {
    EXPECT(replaceable() == 2 && fixed() == 1);
}
#endif
