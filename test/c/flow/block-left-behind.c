// RUN: %verify %s
// A stack block must not stay in memory that outlives its function.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
struct handler { int id; Block action; struct handler *next; };
Block global, table[4];
struct handler current, *head;

void in_global(int x) { global = ^{ use(x); }; } // warning: still in 'global' when the function returns
void in_table(int x) { table[x] = ^{ use(x); }; } // warning: still in 'table'
void in_member(int x) { current.action = ^{ use(x); }; } // warning: still in 'current'
void in_whole(int x) { current = (struct handler){1, ^{ use(x); }}; } // warning: still in 'current'
void through_global(int x) { head->action = ^{ use(x); }; } // warning: still in memory reached through 'head'
void in_result(int x, Block *out) { *out = ^{ use(x); }; } // warning: still in memory reached through 'out'
void in_next(struct handler *h) { h->next->action = ^{ use(h->id); }; } // warning: reached through 'h'

void in_static(int x) {
    static Block kept;
    kept = ^{ use(x); }; // warning: still in 'kept'
    kept();
}

void in_atomic(int x) {
    static _Atomic(void *) kept;
    kept = ^{ use(x); }; // warning: still in 'kept'
}

void through_local(int x, void *context) {
    struct handler *h = context;
    Block b = ^{ use(x); };
    h->action = b; // warning: still in memory reached through 'context'
}

void restored_on_one_path(int x) {
    Block saved = global;
    global = ^{ use(x); }; // warning: still in 'global'
    if (more())
        return;
    global = saved;
}

void other_member_cleared(int x, struct handler *h) {
    h->action = ^{ use(x); }; // warning: reached through 'h'
    h->next = 0;
}

void out_of_a_block(int x) {
    __block Block result;
    run(^{ result = ^{ use(x); }; }); // warning: still in 'result' when the enclosing block returns
}
