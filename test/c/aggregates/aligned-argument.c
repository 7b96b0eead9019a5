// An over-aligned argument is aligned on the stack, whatever has been allocated there before.
// RUN: %minicc %s -o %t && %t && %minicc -O2 %s -o %t && %t
// RUN: %minicc -O2 -DFIXED_FRAMES %s -o %t && %t
#include <assert.h>
#include <stdarg.h>
struct __attribute__((aligned(64))) wide { long items[8]; } value = {{1, 2}};

__attribute__((noinline, weak)) long named(struct wide w) {
    void *volatile address = &w;
    return (long)address % 64 ? -1 : w.items[1];
}

__attribute__((noinline)) long variadic(int n, ...) {
    va_list list;
    va_start(list, n);
    struct wide w = va_arg(list, struct wide);
    va_end(list);
    return w.items[1];
}

static inline long inlined(void) { return named(value); }

int main(int argc, char **argv) {
    for (int n = argc; n < 130; n += 16) {
#ifndef FIXED_FRAMES
        volatile char room[n];
        room[0] = 0;
#endif
        assert(named(value) == 2 && variadic(0, value) == 2 && inlined() == 2);
#ifndef FIXED_FRAMES
        *(volatile char *)__builtin_alloca(n) = 0;
#endif
        assert(named(value) == 2 && ^(struct wide w) { return named(w); }(value) == 2);
    }
}
