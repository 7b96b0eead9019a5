// RUN: %verify %s
// A function that is declared not to return must not.
_Noreturn void die(void);

_Noreturn void ends(int x) { if (x) die(); } // warning: function 'ends' declared 'noreturn' should not return
__attribute__((noreturn)) int with_result(void) {} // warning: declared 'noreturn' should not return
_Noreturn void returns(int x) {
    if (x)
        return; // warning: declared 'noreturn' should not return
    die();
}

_Noreturn void loops(void) { for (;;) {} }
_Noreturn void passes_on(void) { die(); }

void block(void) { (void)^__attribute__((noreturn)) {}; } // error: block declared 'noreturn' should not return
