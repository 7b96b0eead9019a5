// RUN: %minicc %s -o %t && %t

#include <assert.h>
#include <complex.h>

#pragma redefine_extname magnitude abs
int magnitude(int);

struct Buffer { char head[4]; int n; char tail[4]; };

// The squares of the divisor's parts overflow, and the quotient does not.
static double complex quotient = __builtin_complex(0x1p1000, 0x1p1000) / __builtin_complex(0x1p999, 0x1p999);

static unsigned long room_in_tail(struct Buffer *b) { return __builtin_object_size(b->tail, 1); }

int main(void) {
    assert(magnitude(-3) == 3);
    assert(creal(quotient) == 2 && cimag(quotient) == 0);

    struct Buffer buffer;
    assert(__builtin_object_size(buffer.head, 1) == 4 && room_in_tail(&buffer) == -1ul);

    struct Three { char bytes[3]; };
    _Atomic struct Three shared = (struct Three){{1, 2, 3}};
    _Atomic long double wide = 2.5L;
    struct Three copy = shared;
    assert(copy.bytes[2] == 3 && wide == 2.5L);

    int result;
    __asm__("" : "=rm"(result) : "0"(7));
    assert(result == 7);
}
