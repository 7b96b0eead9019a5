// The constraints that gcc and clang take: alternatives, sets of registers, and memory when registers run out.
// REQUIRES: x86_64
// RUN: %minicc %s -o %t && %t && %minicc -O2 %s -o %t && %t
#include <Block.h>
#include <assert.h>

static void alternatives(int one) {
    int x = 7, y;
    struct { int a[5]; } large = {{1}};
    struct { int bits : 9; } small;
    __asm__("addl %1, %0" : "+r,m"(x) : "m,ri"(one + 1));
    __asm__("addl %1, %0" : "+m,r"(x) : "i,r"(one));
    __asm__("movl %1, %0" : "=r,m"(y) : "0,r"(x));
    __asm__("incl %0" : "+r,m"(large));
    __asm__("movl $5, %0" : "=m,r"(small.bits));
    __asm__("addl %1, %0" : "+r,r"(x) : "I,r"(1000));
    assert(x == 1010 && y == 10 && large.a[0] == 2 && small.bits == 5);
}

static void sets(long a, long b) {
    long x, y;
    register long fixed __asm__("rax") = 100;
    __asm__("mov %2, %0; mov %3, %1" : "=&abcd"(x), "=&abcd"(y) : "abcd"(a), "abcd"(b));
    assert(x == 9 && y == 2);
    __asm__("xor %%ecx, %%ecx; lea (%1,%2), %0" : "=r"(x) : "acd"(a), "r"(fixed) : "ecx");
    assert(x == 109);
    __asm__("mov %1, %0; sub %2, %0" : "=&r"(x) : "SD"(a), "S"(b));
    assert(x == 7);
    __asm__("mov %1, %0; sub %2, %0; sub %3, %0" : "=&r"(x) : "adm"(a), "adm"(b), "adm"(b + 1));
    assert(x == 4);
    __asm__("lea 1(%1), %0" : "=ax"(x) : "dx"(a));
    assert(x == 10);
}

static void crowded(void) {
    long a, b, c, d = 0, e = 0, f = 0;
    __asm__("movq $1, %0; movq $2, %1; movq $3, %2; addq $4, %3; addq $5, %4; addq $6, %5"
            : "=&g"(a), "=g"(b), "=rm"(c), "+g"(d), "+g"(e), "+rm"(f)
            :
            : "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "cc");
    assert(a + b + c + d + e + f == 21);
}

static void anything(double d) {
    long double wide = 2;
    int n = 3, copy;
    __asm__ volatile("" : "+X"(d), "+X"(wide), "+g"(n) : "X"(d), "X"(anything), "X"(wide));
    __asm__("incl %0" : "=m"(copy) : "0"(n));
    __asm__("incl %0" : "=g"(n) : "0"(n));
    assert(d == 1 && wide == 2 && n == 4 && copy == 4);
}

// Evaluating one operand moves the variables that others are in.
static void moving(int one) {
    __block struct { int a[2]; } s = {{1, 2}};
    __block int in = 3, out;
    void (^keep)(void) = ^{ s.a[0] = in = out; };
    __asm__("movl %3, %0; addl %2, %0; addl $1, %1"
            : "=&r"(out), "+m"(s.a[one])
            : "m"(in), "r"((keep = Block_copy(keep), in = 30, 5)));
    assert(out == 35 && s.a[1] == 3);
    Block_release(keep);
}

int main(int argc, char **argv) {
    alternatives(argc);
    sets(8 + argc, 2);
    crowded();
    anything(argc);
    moving(argc);
}
