// REQUIRES: x86_64, native
//
// RUN: %minicc -fstack-clash-protection -fstack-protector-strong %s -o %t
// RUN: %t fixed && %t varying
// RUN: not --crash %t overflow 2>&1 | FileCheck %s
// CHECK: stack smashing detected

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// A thread's stack has one guard page, and then memory that a frame would land in if it stepped over that.
enum { page = 4096, stack_size = 32 * page, beyond = 64 * page };
static char *guard;
static struct large { char bytes[stack_size + 8 * page]; } large;

static void fault(int signal, siginfo_t *info, void *context) {
    char *address = info->si_addr;
    int is_untouched = 1;
    for (char *p = guard - beyond; p < guard; p++)
        is_untouched &= !*p;
    _exit(!(is_untouched && address >= guard && address < guard + page));
}

static void touch(volatile char *bytes) { *bytes = 1; }

static void fixed(void) {
    char bytes[sizeof large];
    touch(bytes);
}

static void varying(size_t size) {
    char bytes[size];
    touch(bytes);
}

static void *run(void *which) {
    static char handler_stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, 0);
    if (!strcmp(which, "fixed"))
        fixed();
    else
        varying(sizeof large);
    return 0;
}

static void overflow(size_t size) {
    char bytes[16];
    memset(bytes, 1, size);
}

int main(int argc, char **argv) {
    if (!strcmp(argv[1], "overflow"))
        overflow(argc * 20);
    guard = mmap(0, beyond + page + stack_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    guard += beyond;
    mprotect(guard, page, PROT_NONE);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, 0);
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, guard + page, stack_size);
    pthread_create(&thread, &attributes, run, argv[1]);
    pthread_join(thread, 0);
    return 1;
}
