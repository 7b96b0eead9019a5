// An operation with a constant, which an instruction may hold, gives what it does with a variable.
// REQUIRES: aarch64
// RUN: %minicc -w -fwrapv -fbackend=native %s -o %t && %t
#include <stdio.h>

static const long long samples[] = {0, 1, -1, 5, -7, 4095, 4096, -4097, 0x7fffffff, -0x80000000LL, 0x123456789abcdef1};
static int failures;

static void same(long long got, long long wanted, const char *what, long long x) {
    if (got != wanted) {
        printf("%s with x = %#llx is %#llx, and not %#llx\n", what, x, got, wanted);
        failures++;
    }
}

// The sum leaves rubbish in the register, beyond the width of T.
#define X ((T)(x + zero))
#define RIGHT(op, k) same((T)(X op (T)(k)), (T)(X op v), "x " #op " " #k, x);
#define BOTH(op, k) RIGHT(op, k) same((T)((T)(k) op X), (T)(v op X), #k " " #op " x", x);
#define BRANCH(op, k) BOTH(op, k) if (X op (T)(k)) same(1, X op v, "if (x " #op " " #k ")", x); else same(0, X op v, "else", x);
#define WITH(k) v = (T)(k); \
    BOTH(+, k) BOTH(-, k) BOTH(*, k) BOTH(&, k) BOTH(|, k) BOTH(^, k) BRANCH(==, k) BRANCH(<, k) BRANCH(>=, k) \
    if (v > 0) { RIGHT(/, k) RIGHT(%, k) }
#define SHIFT(k) v = k; RIGHT(<<, k) RIGHT(>>, k)
#define TEST(name, type, bits) static void name(long long x, long long zero) { \
    typedef type T; T v; \
    WITH(0) WITH(1) WITH(-1) WITH(8) WITH(-16) WITH(4095) WITH(-4096) WITH(4097) WITH(0xfff000) WITH(0x80000000) \
    WITH(0xffff1234) WITH(0x5555555555555555) WITH(0xffff1234ffff5678) WITH(0x123400005678) WITH(0x8000000000000000) \
    SHIFT(0) SHIFT(1) SHIFT(bits - 1) }

TEST(s7, _BitInt(7), 7)
TEST(u13, unsigned _BitInt(13), 13)
TEST(s32, int, 32)
TEST(u32, unsigned, 32)
TEST(s33, _BitInt(33), 33)
TEST(u47, unsigned _BitInt(47), 47)
TEST(s64, long, 64)
TEST(u64, unsigned long, 64)

int main(void) {
    void (*tests[])(long long, long long) = {s7, u13, s32, u32, s33, u47, s64, u64};
    for (int i = 0; i < sizeof tests / sizeof *tests; i++)
        for (int j = 0; j < sizeof samples / sizeof *samples; j++)
            tests[i](samples[j], 0);
    return failures != 0;
}
