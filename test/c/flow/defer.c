// RUN: %verify %s -fdefer-ts -Wuninitialized -Wimplicit-fallthrough
// What is deferred happens at the end of its scope, not where it is written.
#include <Block.h>

void use(int);
int more(void);
void (^global)(void);

void read_later(void) { int x; _Defer use(x); x = 1; }
void never_set(void) { int x; _Defer use(x); } // warning: variable 'x' is uninitialized when used here
void set_on_the_way_out(void) { int x; for (;;) { _Defer x = 1; break; } use(x); }
int returns(void) { _Defer use(0); return 1; }
int ends(void) { _Defer use(0); } // warning: non-void function does not return a value

void annotated(int a) {
    switch (a) {
    case 0: { _Defer use(0); __attribute__((fallthrough)); }
    case 1: break;
    }
}

int restored(int x) {
    global = ^{ use(x); };
    _Defer global = 0;
    return more();
}

void copied_before_release(int x) {
    void (^b)(void) = ^{ use(x); };
    _Defer Block_release(b);
    b = Block_copy(b);
}

void never_copied(int x) {
    void (^b)(void) = ^{ use(x); };
    _Defer Block_release(b); // warning: releasing a block that lives on the stack
}
