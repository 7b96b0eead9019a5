// RUN: %verify %s
// A stack block dies with the scope of its literal.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
struct handler { int id; Block action; };
void take(struct handler);

void branches(int x) {
    Block b;
    if (x) {
        b = ^{ use(x); };
    } else {
        b = ^{ use(-x); };
    }
    b(); // warning: the block in 'b' is used after its scope has ended
}

void branch_without_braces(int x, Block b) {
    if (x)
        b = ^{ use(x); };
    run(b); // warning: used after its scope has ended
}

void loop_body(void) {
    Block list[3];
    for (int i = 0; i < 3; i++)
        list[i] = ^{ use(i); };
    list[1](); // warning: the block in 'list' is used after its scope has ended
}

void next_iteration(void) {
    Block previous = 0;
    for (int i = 0; i < 3; i++) {
        if (previous)
            previous(); // warning: used after its scope has ended
        previous = ^{ use(i); };
    }
}

void after_break(int x, Block b) {
    while (more()) {
        b = ^{ use(x); };
        if (more())
            break;
        b = 0;
    }
    b(); // warning: used after its scope has ended
}

void after_goto(int x, Block b) {
    {
        b = ^{ use(x); };
        goto out;
    }
out:
    b(); // warning: used after its scope has ended
}

void after_switch(int x, Block b) {
    switch (x) {
    case 1:
        b = ^{ use(x); };
    }
    b(); // warning: used after its scope has ended
}

Block copied_too_late(int x, Block b) {
    if (x)
        b = ^{ use(x); };
    return Block_copy(b); // warning: used after its scope has ended
}

void captured_too_late(int x, Block b) {
    if (x)
        b = ^{ use(x); };
    run(^{ b(); }); // warning: used after its scope has ended
}

void in_a_struct(int x, struct handler h) {
    if (x)
        h.action = ^{ use(x); };
    take(h); // warning: the block in 'h' is used after its scope has ended
}

static void run_all(Block *list, int count) {
    while (count--)
        list[count]();
}

void by_a_callee(void) {
    Block list[3];
    for (int i = 0; i < 3; i++)
        list[i] = ^{ use(i); };
    run_all(list, 3); // warning: the block in 'list' is used after its scope has ended
}
