// Strictly conforming code that looks like a constraint violation stays silent.
// RUN: %verify %s -std=c17 -pedantic-errors -Wimplicit-fallthrough
// RUN: %verify %s -std=c23 -pedantic-errors -Wimplicit-fallthrough
#include <complex.h>
#include <limits.h>
#include <stddef.h>

struct flexible { int length, items[]; };
union either { struct flexible list; int number; };
struct outer { int first; struct { int x[3]; } inner; };
enum { Offset = offsetof(struct outer, inner.x[1]), Guarded = 0 ? INT_MAX + 1 : 1, Skipped = 1 || 1 / 0, Cast = (int)2.5 };
enum { Unevaluated = sizeof(1, 2), Least = -INT_MAX - 1, Largest = -(Least + 1) };
inline inline int twice(int n) { static const int two = 2; return n * two; }
extern int twice(int);
static int hidden;
static inline int peek(void) { static int calls; return hidden + calls++; }
_Alignas(0) int unaligned;
const char *dollar = "\u0024\u00e9";
#if 0 && (1, 9223372036854775807 + 1)
#endif

int compare(void (*function)(void), void *pointer, double complex z) {
    return function == NULL || pointer == 0 || &*pointer == (int *)0 || conj(z) == I || (peek() ? function : NULL);
}

void release(int *);
int falls(int n) {
    switch (n) {
    case 0:
        if (n++) {
            __attribute__((fallthrough));
        } else {
            return 1;
        }
    case 1: {
        __attribute__((cleanup(release))) int held = n;
        __attribute__((fallthrough));
    }
    again:
    default:
        if (--n) goto again;
    }
    return n;
}
