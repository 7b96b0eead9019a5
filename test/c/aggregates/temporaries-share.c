// In optimised code, temporaries of different full expressions share the stack.
// RUN: %minicc -O2 %s -o %t && %t
#include <assert.h>
#include <string.h>
struct page { char bytes[4096]; } last;
volatile int sink;
__attribute__((noinline)) struct page make(int k) { struct page p; memset(&p, k, sizeof p); return p; }
__attribute__((noinline)) int sum(struct page a, struct page b) { return a.bytes[sink & 1] + b.bytes[9]; }
__attribute__((noinline)) char *deepest(void) { return __builtin_frame_address(0); }

#define FOUR(s) s s s s
#define FORM(name, s)                                                  \
    __attribute__((noinline)) long name(int n) {                       \
        FOUR(FOUR(s))                                                  \
        char *volatile bottom = deepest();                             \
        return (char *)__builtin_frame_address(0) - bottom;            \
    }
FORM(assigned, last = make(n);)
FORM(discarded, make(n);)
FORM(passed, assert(sum(make(1), make(n)) == n + 1);)
FORM(member, sink = make(n).bytes[n];)
FORM(tested, if (make(n).bytes[n] != n) sink++;)
FORM(looped, while (make(n).bytes[n] != n) sink++;)
FORM(switched, switch (make(n).bytes[n]) { case 0: sink++; })
FORM(chosen, last = sink ? make(n) : make(1);)
FORM(literal, sink = sum((struct page){{n}}, last);)

int main(int argc, char **argv) {
    long (*forms[])(int) = {assigned, discarded, passed, member, tested, looped, switched, chosen, literal};
    for (int i = 0; i < sizeof forms / sizeof *forms; i++)
        assert(forms[i](argc + 1) < 6 * (long)sizeof last);
    // One lasts as long as its expression.
    char *bytes;
    assert((bytes = make(3).bytes) && make(4).bytes[argc] == 4 && bytes[argc] == 3);
}
