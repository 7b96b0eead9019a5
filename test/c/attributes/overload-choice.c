// A type, a cast, a parameter or a condition chooses among overloads.
// RUN: %minicc -Wall -Werror %s -o %t && %t
// RUN: %clang %s -o %t && %t
#include <assert.h>
#define OVERLOAD __attribute__((overloadable)) static
OVERLOAD int twice(int n) { return 2 * n; }
OVERLOAD double twice(double d) { return d + d + 1; }
OVERLOAD int apply(int (*f)(int), int n) { return f(n); }
OVERLOAD int apply(char *unused, int n) { return -1; }
static double (*result(void))(double) { return twice; }
static int (*const table[])(int) = {twice, &twice};

OVERLOAD int sign(int n) { return 0; }
OVERLOAD int sign(int n) __attribute__((enable_if(n > 0, "positive")));
OVERLOAD int sign(int m) __attribute__((enable_if(m > 0, "positive"))) { return 1; }
OVERLOAD int sign(int n) __attribute__((enable_if(n < 0, "negative"))) { return -1; }

int main(int argc, char **argv) {
    int (*whole)(int);
    whole = twice;
    assert(whole(2) == 4 && table[1](3) == 6 && result()(1) == 3 && ((double (*)(double))twice)(2) == 5);
    assert((twice)(2) == 4 && (&twice)(2.0) == 5 && apply(twice, 4) == 8 && apply((char *)argv, 0) == -1);
    assert(sign(5) == 1 && sign(-5) == -1 && sign(0) == 0 && sign(argc) == 0);
    whole = sign;
    assert(whole(5) == 0);
}
