// An unwinder gets through frames whose return addresses are signed, also beyond an early return.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native -fexceptions -mbranch-protection=standard %s -o %t && %t
#include <pthread.h>

static int cleaned;
static void clean(int *n) { cleaned += *n; }

static int descend(int depth, long a, long b, long c, long d, long e, long f, long g, long h) {
    if (depth < 0)
        return 0;
    int n __attribute__((cleanup(clean))) = depth + h;
    if (depth == 0)
        pthread_exit(0);
    return descend(depth - 1, a, b, c, d, e, f, g, h);
}

static void *run(void *unused) { return (void *)(long)descend(3, 0, 0, 0, 0, 0, 0, 0, 10); }

int main(void) {
    pthread_t thread;
    return pthread_create(&thread, 0, run, 0) || pthread_join(thread, 0) || cleaned != 46;
}
