// With the trap flag set, a signal comes after each instruction. From every one, the unwinder must find
// the function that set the flag, with the frame pointer and the rbx that it had.
// REQUIRES: x86_64, native, backend-native
//
// RUN: %clang -DSTEPPER -c %s -o %t.o
// RUN: %minicc -fbackend=native -mcx16 %s %t.o -Wl,-z,now -o %t && %t
// RUN: %minicc -fbackend=native -mcx16 -fstack-protector-all -fstack-clash-protection -fcf-protection \
// RUN:   %s %t.o -Wl,-z,now -o %t && %t

#include <assert.h>

long work(void);

#ifdef STEPPER
#include <signal.h>
#include <unwind.h>

enum { dwarf_rbx = 3, dwarf_rbp = 6, trap_flag = 0x100, mark = 12345 };
static _Unwind_Word frame;
static int steps, found;
int main(void);

static _Unwind_Reason_Code visit(struct _Unwind_Context *context, void *unused) {
    if (_Unwind_GetRegionStart(context) == (_Unwind_Ptr)main)
        found += _Unwind_GetGR(context, dwarf_rbp) == frame && _Unwind_GetGR(context, dwarf_rbx) == mark;
    return _URC_NO_REASON;
}

static void step(int signal) {
    steps++;
    _Unwind_Backtrace(visit, 0);
}

int main(void) {
    long result;
    frame = (_Unwind_Word)__builtin_frame_address(0);
    signal(SIGTRAP, step);
    __asm__ volatile("pushf; orq %1, (%%rsp); popf; call work; pushf; xorq %1, (%%rsp); popf"
                     : "=a"(result) : "i"(trap_flag), "b"((long)mark)
                     : "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "memory");
    assert(result == 33 && steps > 200 && found == steps);
}
#else
struct wide { _Alignas(64) long n[40]; };

static long early(int n) {
    if (n)
        return 1;
    return 2;
}

static long last(long a, long b, long c, long d, long e, long f, long g) { return g; }

static long tail(long a, long b, long c, long d, long e, long f, long g) {
    __attribute__((musttail)) return last(a, b, c, d, e, f, g + 1);
}

__attribute__((ms_abi)) static long microsoft(int n, ...) { return n ? early(n) : 0; }

static long aligned(struct wide w) { return w.n[39]; }

static long large(int n) {
    char fixed[20000], varying[n];
    return (fixed[0] = 2) + (varying[0] = 3);
}

static long saving(void) {
    static _Alignas(16) __int128 pair = 1;
    return __sync_val_compare_and_swap(&pair, 1, 2);
}

static long saving_all(void) {
    __builtin_unwind_init();
    return saving() + 6;
}

long work(void) {
    static struct wide w = {.n[39] = 4};
    return early(0) + early(1) + tail(1, 2, 3, 4, 5, 6, 7) + microsoft(1, 2.0) + aligned(w) + large(9000) +
           saving_all() + saving() + 3;
}
#endif
