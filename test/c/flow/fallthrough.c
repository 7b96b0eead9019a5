// RUN: %verify %s -Wimplicit-fallthrough
// RUN: %minicc -fsyntax-only -Werror -Wuninitialized %s
// Falling from a statement into a case needs an annotation.
void use(int);
_Noreturn void die(void);

void mistakes(int a) {
    switch (a) {
    case 0: use(0);
    case 1: if (a) break; // warning: unannotated fall-through between switch labels
    case 2: { int x = 1; use(x); } // warning: unannotated fall-through
    case 3: while (a) break; // warning: unannotated fall-through
    case 4: if (a) { __attribute__((fallthrough)); } else use(4); // warning: unannotated fall-through
    default: break; // warning: unannotated fall-through
    }
}

void meant(int a) {
    switch (a) {
        int x;
    case 0:
    case 1: use(1); __attribute__((fallthrough));
    case 2: { use(2); [[fallthrough]]; }
    case 3: if (a) { use(3); __attribute__((fallthrough)); } else break;
    case 4: ;
    case 5: return;
    case 6: die();
    case 7: for (;;) use(7);
    case 8: break; use(8);
    case 9: if (a) break; else return;
    case 10: switch (a) { default: return; }
    case 11: goto named;
    named:
    default: use(x = 1);
    }
}
