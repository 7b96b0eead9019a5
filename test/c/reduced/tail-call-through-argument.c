// The arguments of a tail call replace the caller's own, among which is the function to call.
// C gives such IR only once it is optimised.
// REQUIRES: x86_64
// RUN: %minicc -O1 -S -emit-llvm %s -o %t.ll && opt -passes=mem2reg %t.ll -S -o %t.promoted.ll
// RUN: %minicc -fbackend=native %t.promoted.ll -o %t && %t

typedef long step(long, long, long, long, long, long, void *);

long finish(long a, long b, long c, long d, long e, long f, void *next) { return next ? 0 : f; }

long begin(long a, long b, long c, long d, long e, long f, void *next) {
    __attribute__((musttail)) return ((step *)next)(a, b, c, d, e, 42, 0);
}

int main(void) { return begin(1, 2, 3, 4, 5, 6, finish) != 42; }
