// RUN: %verify %s -Wuninitialized
// RUN: %minicc -fsyntax-only -Werror %s
// A read is reported if no path gives the variable a value, or if some branch must lead to it without one.
enum side { LEFT, RIGHT };
void use(int), fill(int *);
_Noreturn void die(void);
int more(void);

void plain(void) { int x; use(x); use(x); } // warning: variable 'x' is uninitialized when used here
void updated(void) { int x; x++; } // warning: uninitialized when used here
void counted(void) { int n; while (more()) n++; } // warning: uninitialized when used here
void pointer(void) { int *p; *p = 1; } // warning: uninitialized when used here
void own(void) { int x = x + 1; } // warning: uninitialized when used within its own initialization
void captured(void) { int x; ^{ use(x); }(); } // warning: uninitialized when captured by block
void bypassed(void) { goto in; int x = 1; in: use(x); } // warning: uninitialized when used here
void in_branch(int a) { int x; if (a) use(x); } // warning: uninitialized when used here

void branch(int a) {
    int x;
    if (a) // warning: variable 'x' is used uninitialized whenever 'if' condition is false
        x = 1;
    use(x);
}
void skipped(int a) { int x; if (a) goto out; x = 1; out: use(x); } // warning: whenever 'if' condition is true
void both(int a) { int x; if (a && (x = more())) use(0); use(x); } // warning: whenever '&&' condition is false
void either(int a) { int x; a || (x = 1); use(x); } // warning: whenever '||' condition is true
void choice(int a) { int x; a ? x = 1 : 0; use(x); } // warning: whenever '?:' condition is false
void search(int a) { int x; for (; a; a--) if (more()) { x = 1; break; } use(x); } // warning: whenever the loop exits
void first_time(void) { int x; for (;;) { use(x); x = 1; } } // warning: whenever its declaration is reached
void cases(int a) {
    int x;
    switch (a) {
    case 1: x = 1; break;
    case 2: break; // warning: whenever switch case is taken
    default: use(0); // warning: whenever switch default is taken
    }
    use(x);
}

void every_branch(int a) { int x; if (a) x = 1; else if (more()) x = 2; else die(); use(x); }
void same_test(int a) { int x; if (a) x = 1; if (a) use(x); }
void loop_may_run(int a) { int x; while (a--) x = 1; use(x); }
void guarded(int a) { int x; if (a && (x = more())) use(x); }
void negated(int a) { int x; if (!(a && (x = more()))) return; use(x); }
void no_default(int a) { int x; switch (a) { case 1: x = 1; } use(x); }
void every_side(enum side s) { int x; switch (s) { case LEFT: x = 1; break; case RIGHT: x = 2; break; default:; } use(x); }
void address(void) { int x; fill(&x); use(x); }
void shared(void) { __block int x; ^{ x = 1; }(); use(x); }
void assembly(void) { int x; __asm__("" : "=r"(x)); use(x); }
void not_read(void) { int x; volatile int y; (void)x; (void)y; use(sizeof x); if (0) use(x); }
void idiom(void) { int x = x; }
void parts(void) { _Complex double z; __real__ z = 1; __imag__ z = 2; use(z); }
