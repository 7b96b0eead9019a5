// A displacement has 32 bits, and a frame, a member or an element may be further away than that.
// REQUIRES: x86_64, native, backend-native
// RUN: %minicc -fbackend=native %s -o %t && %t
// RUN: %minicc -fbackend=native -fPIC -fstack-protector-all %s -o %t && %t

#include <assert.h>
#include <pthread.h>
#include <sys/mman.h>

struct small { char bytes[23]; };
struct far { struct small first; char gap[5L << 30]; struct small last; long double x; _Atomic int count; };
char byte;

static double twice(double x, ...) { return 2 * x; }

static void *run(void *unused) {
    struct far local, *p = &local;
    long index = 1;
    local.first = (struct small){"twenty-two characters."};
    p->last = local.first;
    local.first = p->last;
    local.x = 1.5;
    p->count = 1;
    assert(p->count++ == 1 && local.last.bytes[21] == '.' && local.first.bytes[index] == 'w');
    assert(twice(p->x) + (unsigned long)(local.x * 2) + twice(index) == 8);
    assert((char *)&p[index] - (char *)p == sizeof local);
    assert((unsigned long)&((struct far *)&byte)->last - (unsigned long)&byte == (5L << 30) + 23);
    return unused;
}

int main(void) {
    size_t size = 6L << 30;
    void *stack = mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    pthread_t thread;
    pthread_attr_t attributes;
    assert(stack != MAP_FAILED);
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, size);
    return pthread_create(&thread, &attributes, run, 0) || pthread_join(thread, 0);
}
