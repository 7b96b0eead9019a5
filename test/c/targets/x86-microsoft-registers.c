// A function with ms_abi keeps rsi, rdi and xmm6 to xmm15, though what it calls need not.
// REQUIRES: x86_64
// RUN: %clang -O2 -DCALLER -c %s -o %t.o && %minicc %s %t.o -o %t && %t

__attribute__((ms_abi)) void keep(void);
void spoil(void);

#ifdef CALLER
#define VECTORS(X) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
#define CLEAR(n) __asm__ volatile("xorps %%xmm" #n ", %%xmm" #n ::: "xmm" #n);
#define SET(n) register pair v##n __asm__("xmm" #n) = {n, -n}; __asm__ volatile("" : "+x"(v##n));
#define CHECK(n) __asm__ volatile("" : "+x"(v##n)); wrong |= v##n[0] != n || v##n[1] != -n;
typedef long pair __attribute__((vector_size(16)));

void spoil(void) {
    __asm__ volatile("" ::"S"(0L), "D"(0L));
    VECTORS(CLEAR)
}

int main(void) {
    long source = 1, destination = 2, wrong = 0;
    VECTORS(SET)
    __asm__ volatile("" : "+S"(source), "+D"(destination));
    keep();
    __asm__ volatile("" : "+S"(source), "+D"(destination));
    VECTORS(CHECK)
    return wrong || source != 1 || destination != 2;
}
#else
__attribute__((ms_abi)) void keep(void) { spoil(); }
#endif
