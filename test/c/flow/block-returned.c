// RUN: %verify %s
// A stack block that is certainly returned is an error. One that may be is a warning.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
struct handler { int id; Block action; };

Block directly(int x) { return ^{ use(x); }; } // error: returning block that lives on the local stack
void *as_pointer(int x) { return ^{ use(x); }; } // error: returning block that lives on the local stack
long as_integer(int x) { return (long)^{ use(x); }; } // error: returning block that lives on the local stack
Block after_comma(int x) { return use(0), ^{ use(x); }; } // error: returning block that lives on the local stack
Block in_choice(int x) { return x ? ^{ use(x); } : 0; } // error: returning block that lives on the local stack
void from_block(int x) { (void)^{ return ^{ use(x); }; }; } // error: returning block that lives on the local stack

Block constant_capture(void) {
    const int k = 1;
    return ^{ use(k); }; // error: returning block that lives on the local stack
}

Block through_locals(int x) {
    Block b = ^{ use(x); }, c;
    c = b;
    return c; // error: returning block that lives on the local stack, by way of 'c'
}

Block through_choice(int x, Block other) {
    Block b = ^{ use(x); };
    return x ? b : other; // warning: may return a block that lives on the local stack
}

Block either_of_two(int x) {
    Block b = x ? ^{ use(x); } : ^{ use(-x); };
    return b; // error: returning block that lives on the local stack
}

Block copied_on_one_path(int x) {
    Block b = ^{ use(x); };
    if (more())
        b = Block_copy(b);
    return b; // warning: may return a block that lives on the local stack, by way of 'b'
}

struct handler in_member(int x) {
    struct handler h, copy;
    h.action = ^{ use(x); };
    h.id = 1;
    copy = h;
    return copy; // error: by way of 'copy'
}

struct handler in_initializer(int x) {
    struct handler h = {1, ^{ use(x); }};
    return h; // error: by way of 'h'
}

struct handler in_compound_literal(int x) {
    return (struct handler){.action = ^{ use(x); }}; // error: returning block that lives on the local stack
}

Block out_of_array(int x) {
    Block list[2] = {0, ^{ use(x); }};
    return list[x]; // warning: may return a block
}

Block from_statement_expression(int x) {
    return ({ Block b = ^{ use(x); }; b; }); // error: returning block that lives on the local stack
}

Block recursive(void) {
    __block Block again;
    again = ^{ again(); };
    return again; // error: by way of 'again'
}

struct handler *new_handler(void);
struct handler *on_the_heap(int x) {
    struct handler *h = new_handler();
    h->action = ^{ use(x); };
    return h; // warning: returning a pointer to memory that holds a block on the local stack
}
