// With cmpxchg16b, 16 bytes are atomic without a library.
// REQUIRES: x86_64
// RUN: %minicc -mcx16 -fPIC -c %s -o %t.o && llvm-nm %t.o | not grep __atomic
// RUN: %minicc %t.o -o %t && %t

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>

enum { turns = 100000 };
static const __int128 step = (__int128)1 << 64 | 3;
_Atomic __int128 total;

static void *count(void *unused) {
    for (int i = 0; i < turns; i++) {
        total += step;
        assert(total % step == 0);
    }
    return unused;
}

int main(void) {
    pthread_t thread;
    __int128 expected = 1;
    total = step;
    assert(!atomic_compare_exchange_strong(&total, &expected, 2) && expected == step);
    assert(atomic_compare_exchange_strong(&total, &expected, -step) && atomic_exchange(&total, 0) == -step);
    pthread_create(&thread, 0, count, 0);
    count(0);
    pthread_join(thread, 0);
    return total != 2 * turns * step;
}
