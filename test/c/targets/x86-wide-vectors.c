// Vectors go in the widest registers that a function has, and a result that is too great for them goes in memory.
// The other side is compiled by LLVM. What this processor cannot run is only linked.
// REQUIRES: x86_64, native
//
// DEFINE: %{feature} = sse2
// DEFINE: %{flags} = -w -m%{feature} -DFEATURE='"%{feature}"'
// DEFINE: %{check} = %clang %{flags} -DMAIN -c %s -o %t.main.o && \
// DEFINE:   %minicc %{flags} -fbackend=llvm -DCALLEE -c %s -o %t.o && \
// DEFINE:   %minicc %{flags} %s %t.o %t.main.o -o %t && %t && \
// DEFINE:   %minicc %{flags} -fbackend=llvm -c %s -o %t.o && \
// DEFINE:   %minicc %{flags} -DCALLEE %s %t.o %t.main.o -o %t && %t
// RUN: %{check}
// REDEFINE: %{feature} = avx
// RUN: %{check}
// REDEFINE: %{feature} = avx512f
// RUN: %{check}

#include <assert.h>

#define EACH(X) X(char, 2) X(short, 4) X(long, 8) X(double, 8) X(float, 16) X(double, 32) X(char, 64) X(int, 64) \
    X(float, 128) X(long, 256) X(int, 512) X(__int128, 32)
#define DECLARE(T, N) typedef T T##N __attribute__((vector_size(N))); \
    T##N last_##T##N(int, T##N, T##N, T##N, T##N, T##N, T##N, T##N, T##N, char, T##N);
EACH(DECLARE)
void check(void);

#if defined MAIN
int main(void) {
    if (__builtin_cpu_supports(FEATURE))
        check();
}
#elif defined CALLEE
#define DEFINE(T, N) \
    T##N last_##T##N(int one, T##N a, T##N b, T##N c, T##N d, T##N e, T##N f, T##N g, T##N h, char two, T##N i) { \
        assert(one == 1 && two == 2); \
        return a + h + h + i + i + i; \
    }
EACH(DEFINE)
#else
#define CHECK(T, N) { \
        T##N x, zero = {0}; \
        for (int i = 0; i < N / sizeof(T); i++) \
            x[i] = i % 20 + 1; \
        x = last_##T##N(1, x, zero, zero, zero, zero, zero, zero, x, 2, x); \
        for (int i = 0; i < N / sizeof(T); i++) \
            assert(x[i] == 6 * (i % 20 + 1)); \
    }
void check(void) { EACH(CHECK) }
#endif
