// RUN: %verify %s -Werror
// Each of these is correct, and resembles a mistake.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
void free(void *);
struct handler { int id; Block action, other; };
void serve(struct handler *), fill(Block *);
_Noreturn void serve_forever(void);
Block global;

Block captures_nothing(void) { return ^{ use(1); }; }
Block captures_static(void) { static int n; Block b = ^{ use(n); }; return b; }
void captures_constant(void) { const int k = 1; global = ^{ use(k); }; }
Block copied(int x) { return Block_copy(^{ use(x); }); }
Block copied_in_place(int x) { Block b = ^{ use(x); }; b = Block_copy(b); return b; }
Block copied_in_choice(int x) { Block b = ^{ use(x); }; return x ? Block_copy(b) : 0; }
Block copied_with_its_captor(int x) { Block b = ^{ use(x); }; return Block_copy(^{ b(); }); }
_Bool only_tested(int x) { Block b = ^{ use(x); }; return b; }
void passed_down(int x) { Block b = ^{ use(x); }; run(b); run(^{ b(); }); }
void chosen_in_one_scope(int x) { Block b = x ? ^{ use(x); } : ^{ use(-x); }; b(); }
void stored_copy(int x, Block *out) { *out = ^{ use(x); }; *out = Block_copy(*out); }

void overwritten_before_use(int x, Block b) {
    if (x) {
        b = ^{ use(x); };
        b();
    }
    b = ^{ use(-x); };
    b();
}

void filled_before_use(int x, Block b) {
    if (x)
        b = ^{ use(x); };
    fill(&b);
    b();
}

void declared_outside(int x, Block b) {
    Block own = ^{ use(x); };
    if (x)
        b = own;
    b();
}

void each_iteration(void) {
    Block b, list[3];
    for (int i = 0; i < 3; i++) {
        b = ^{ use(i); };
        b();
        list[i] = b;
        list[i] = Block_copy(list[i]);
    }
    list[1]();
}

void other_element(int x, Block b) {
    Block list[2] = {0, b};
    if (x) {
        list[0] = ^{ use(x); };
        list[0]();
    }
    list[1]();
}

Block other_member(int x, Block b) {
    struct handler h = {1, ^{ use(x); }, b};
    serve(&h);
    return h.other;
}

void restored(int x) {
    Block saved = global;
    global = ^{ use(x); };
    if (more())
        goto out;
    use(0);
out:
    global = saved;
}

static void reset(void) { global = 0; }
void restored_by_callee(int x) { global = ^{ use(x); }; use(0); reset(); }
void restored_by_block(int x) { global = ^{ use(x); }; run(^{ global = 0; }); }
void restored_if_set(int x) { global = ^{ use(x); }; use(0); if (global) global = 0; }
void restored_if_same(int x) { Block b = ^{ use(x); }; global = b; use(0); if (global == b) global = 0; }
void never_returns(int x) { global = ^{ use(x); }; serve_forever(); }

static void restore(Block *saved) { global = *saved; }
int restored_by_cleanup(int x) {
    __attribute__((cleanup(restore))) Block saved = global;
    global = ^{ use(x); };
    return more();
}

void lent_to_caller(int x, struct handler *h) { h->action = ^{ use(x); }; serve(h); h->action = 0; }
void freed(int x, struct handler *h) { h->action = ^{ use(x); }; serve(h); free(h); }
void own_frame(int x) { struct handler h, *p = &h; p->action = ^{ use(x); }; serve(p); }
void redirected(int x, Block *out) { Block own; out = &own; *out = ^{ use(x); }; own(); }

void cleared_by_a_loop(int count, Block *list) {
    Block b = ^{ use(count); };
    for (int i = 0; i < count; i++)
        list[i] = b;
    use(0);
    for (int i = 0; i < count; i++)
        list[i] = 0;
}

void same_condition(int x, int install) {
    Block b = ^{ use(x); };
    if (install)
        global = b;
    use(0);
    if (!install)
        return;
    global = 0;
}

void released_if_copied(int x) {
    Block b = ^{ use(x); };
    int copied = more();
    if (more())
        b = Block_copy(b), copied = 1;
    if (copied)
        Block_release(b);
}

void retained(int x, Block shared) {
    Block b = Block_copy(^{ use(x); });
    Block_copy(b);
    (void)Block_copy(shared);
    Block_release(b);
    Block_release(b);
}

void jumps_within_scope(int x) {
    Block b = 0;
    {
        void *next = &&call;
        b = ^{ use(x); };
        goto *next;
    call:
        b();
    }
}

int main(int count, char **arguments) { global = ^{ use(count); }; global(); }
