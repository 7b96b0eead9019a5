// Padding, within an atomic value or after it, never fails a comparison.
// RUN: %minicc %s -o %t -latomic && %t && %minicc -O2 %s -o %t -latomic && %t
#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// The object is filled with junk and then given a value member by member, through its own representation.
#define CHECK(T, set, change)                                          \
    do {                                                               \
        union { _Atomic(T) atomic; T v; } object;                      \
        T v, next;                                                     \
        memset(&object, 0x5A, sizeof object);                          \
        memset(&v, 0xC3, sizeof v);                                    \
        object.v set;                                                  \
        v set;                                                         \
        next = v;                                                      \
        next change;                                                   \
        assert(atomic_compare_exchange_strong(&object.atomic, &v, next));  \
        assert(!atomic_compare_exchange_strong(&object.atomic, &v, next)); \
        assert(atomic_compare_exchange_strong(&object.atomic, &v, next));  \
    } while (0)

struct bits { unsigned low : 3; };
struct wide { _Alignas(8) char c; };
struct large { _Alignas(32) short s; };
struct three { unsigned __attribute__((packed)) n : 24; } __attribute__((packed));

int main(void) {
    CHECK(struct bits, .low = 5, .low = 1);
    CHECK(struct wide, .c = 5, .c = 1);
    CHECK(struct large, .s = 5, .s = 256 + 5);
    CHECK(struct three, .n = 5, .n = 0x10005);
    CHECK(long double, = 1.5L, = -1.5L);
}
