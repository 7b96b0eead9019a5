// Slots, members and arguments at every distance that changes how they are reached.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native %s -o %t && %t
// RUN: %minicc -fbackend=native -fPIC -fstack-protector-all -fstack-clash-protection -mbranch-protection=standard %s -o %t && %t
#include <assert.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

static long sum(int count, ...) {
    char padding[5000];
    memset(padding, 0, sizeof padding);
    va_list list;
    va_start(list, count);
    long total = 0;
    while (count--)
        total += va_arg(list, long) + va_arg(list, double);
    va_end(list);
    return total;
}

#define PAIRS 1L, 2., 1L, 2., 1L, 2., 1L, 2., 1L, 2., 1L, 2.
#define MEMBERS { char c; short s; int i; long l; float f; double d; long double q; }
#define SET(m) m.c = 1, m.s = -2, m.i = -3, m.l = 4, m.f = 5, m.d = 6, m.q = 7
#define CHECK(m) assert(m.c == 1 && m.s == -2 && m.i == -3L && m.l == 4 && m.f == 5 && m.d == 6 && m.q == 7)
#define AT(size, name, extra) static void name##size(int n) { \
    struct { struct MEMBERS low; char gap[size]; struct MEMBERS high; struct __attribute__((packed)) { char c; struct MEMBERS odd; }; } a, b, *p = &b; \
    extra; \
    SET(a.low), SET(a.high), SET(a.odd), a.gap[n] = 9; \
    assert(sum(12, PAIRS, PAIRS) == 36); \
    b = a; \
    CHECK(a.low); CHECK(b.high); CHECK(p->high); CHECK(p->odd); CHECK(b.odd); assert(p->gap[n] == 9); }
#define FRAME(size) AT(size, fixed, ) \
    AT(size, moving, char v[n + size]; _Alignas(256) char w; memset(v, 0, sizeof v); assert((uintptr_t)&w % 256 == 0))
FRAME(100) FRAME(1500) FRAME(4000) FRAME(17000) FRAME(70000)

// A byte is within reach of sp when it is stored, and no longer once the sum has its temporaries.
static int outgrown(void) {
    typedef char wide __attribute__((vector_size(2048)));
    static wide w;
    char bytes[3000];
    bytes[2500] = 7;
    w = w + w + 1;
    return bytes[2500] + w[2047];
}

struct far { char gap[1 << 25]; int last; } far;

// Each size is copied and filled by other instructions, which must keep within it.
#define BYTES(size) { \
    char from[size + 2], to[size + 2]; \
    for (int i = 0; i < size + 2; i++) from[i] = i + 1, to[i] = 0; \
    __builtin_memcpy_inline(to + 1, from + 1, size); \
    assert(!to[0] && !memcmp(to + 1, from + 1, size) && !to[size + 1]); \
    __builtin_memset_inline(from + 1, 0, size); \
    __builtin_memset_inline(to + 1, 0xa5, size); \
    for (int i = 1; i <= size; i++) assert(from[i] == 0 && to[i] == (char)0xa5); \
    assert(from[0] == 1 && from[size + 1] == (char)(size + 2) && !to[0] && !to[size + 1]); }

int main(void) {
    fixed100(3), fixed1500(3), fixed4000(3), fixed17000(3), fixed70000(3);
    moving100(3), moving1500(3), moving4000(3), moving17000(3), moving70000(3);

    assert(outgrown() == 8);

    struct far *p = &far;
    far.last = 5;
    assert(p->last == 5 && (char *)&p->last - p->gap == 1 << 25);

    BYTES(1) BYTES(3) BYTES(7) BYTES(8) BYTES(13) BYTES(16) BYTES(17) BYTES(31) BYTES(32) BYTES(47) BYTES(255) BYTES(256)
    BYTES(257) BYTES(291) BYTES(1024)
}
