// Each thread-local model works in a library, and after the linker has relaxed it for a program.
// REQUIRES: x86_64, native
//
// DEFINE: %{flags} =
// DEFINE: %{check} = %minicc %{flags} -fPIC -DLIBRARY -c %s -o %t.o && %minicc -shared %t.o -o %t.so && \
// DEFINE:   %minicc %{flags} %s %t.so -o %t && %t && %minicc %{flags} %s %t.o -o %t && %t && \
// DEFINE:   %minicc %{flags} -fno-pic -static %s %t.o -o %t && %t
// RUN: %{check}
// REDEFINE: %{flags} = -fno-plt
// RUN: %{check}
// REDEFINE: %{flags} = -ftls-model=initial-exec
// RUN: %{check}

#include <assert.h>
#include <pthread.h>

extern _Thread_local long exported[3];
long bump(long by);

#ifdef LIBRARY
_Thread_local long exported[3] = {1, 2, 3};
static _Thread_local long hidden = 10;

long bump(long by) { return by * 2 + (hidden += by) * 3 + (exported[2] += by); }
#else
static _Thread_local char own = 5;

static void *check(void *unused) {
    assert(bump(1) == 2 + 33 + 4 && bump(1) == 2 + 36 + 5);
    assert(exported[1] == 2 && exported[2] == 5 && own++ == 5);
    return unused;
}

int main(void) {
    pthread_t thread;
    check(0);
    return pthread_create(&thread, 0, check, 0) || pthread_join(thread, 0);
}
#endif
