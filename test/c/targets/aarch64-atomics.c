// Loops of exclusives, at each size, while another thread does the same.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native %s -o %t && %t
// RUN: llvm-objdump -d --no-show-raw-insn --disassemble-symbols=orders %t | FileCheck %s
#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>

enum { turns = 20000 };
static const __int128 step = ((__int128)1 << 64) + 1;
static _Atomic signed char c;
static _Atomic short s;
static _Atomic int i;
static _Atomic long l;
static _Atomic __int128 q;

static void *count(void *unused) {
    for (int n = 0; n < turns; n++) {
        c -= 1, s += 1, i ^= n, l += 1L << 32, q += step;
        __int128 whole = q;
        assert(whole >> 64 == (long)whole);
    }
    return 0;
}

// CHECK: ldar
// CHECK: stlr
// CHECK: ldxr
// CHECK: stlxr
// CHECK: ldaxr
// CHECK: stxr
// CHECK: dmb ishld
// CHECK: dmb ish{{$}}
// CHECK-NOT: dmb
void orders(void) {
    int old = atomic_load_explicit(&i, memory_order_acquire);
    atomic_store_explicit(&i, old, memory_order_release);
    atomic_exchange_explicit(&i, old, memory_order_release);
    atomic_compare_exchange_weak_explicit(&i, &old, 0, memory_order_acquire, memory_order_relaxed);
    atomic_thread_fence(memory_order_acquire);
    atomic_thread_fence(memory_order_seq_cst);
    atomic_signal_fence(memory_order_seq_cst);
}

int main(void) {
    pthread_t other;
    assert(!pthread_create(&other, 0, count, 0) && !count(0) && !pthread_join(other, 0));
    assert(c == (signed char)(-2 * turns) && s == (short)(2 * turns) && i == 0 && l == 2L * turns << 32);
    assert(q == 2 * turns * step);

    q = step;
    __int128 expected = 1; // its low half matches
    assert(!atomic_compare_exchange_strong(&q, &expected, 0) && expected == step && q == step);
    c = -3;
    signed char negative = -3;
    assert(atomic_compare_exchange_strong(&c, &negative, 4) && c == 4);
}
