// RUN: %verify %s -Wno-switch
// Control must not reach the end of a function that has a result.
enum side { LEFT, RIGHT };
void use(int), abort(void), exit(int), longjmp(void *, int);
_Noreturn void die(void);
void (*fail)(void) __attribute__((noreturn));
int more(void);

int empty(void) {} // warning: non-void function does not return a value [
int one_branch(int x) { if (x) return 1; } // warning: does not return a value in all control paths
int chain(int x) { if (x) return 1; else if (more()) return 2; } // warning: in all control paths
int loop_may_end(int x) { while (x) return 1; } // warning: in all control paths
int loop_is_left(void) { for (;;) if (more()) break; } // warning: does not return a value [
int break_in_expression(void) { for (;;) ({ break; }); } // warning: does not return a value
int continued(void) { do { if (more()) continue; return 1; } while (0); } // warning: in all control paths
int label_at_end(int x) { if (x) goto out; return 1; out: use(0); } // warning: in all control paths
int no_default(int x) { switch (x) { case 1: return 1; } } // warning: in all control paths
int one_side(enum side s) { switch (s) { case LEFT: return 1; } } // warning: in all control paths
int may_die(int x) { x && (die(), 0); } // warning: in all control paths

int both(int x) { if (x) return 1; else return 2; }
int forever(void) { for (;;) switch (more()) { case 1: break; } }
int constant(void) { const int yes = 1; while (yes) use(0); }
int settled(int x) { if (x || 1) return 1; }
int masked(int x) { if (!(x & 0)) return 1; }
int once(void) { do { return 1; } while (0); }
int backwards(void) { again: if (more()) return 1; goto again; }
int unused_label(void) { return 1; unused: use(0); }
int with_default(int x) { switch (x) { case 1: return 1; default: return 2; } }
int every_side(enum side s) { switch (s) { case LEFT: return 1; case RIGHT: return 2; } }
int known_case(void) { switch (1) { case 1: return 1; case 2: break; } }
int dies(void) { die(); }
int dies_in_macro(void) { (void)(use(0), die()); }
int dies_either_way(int x) { x ? die() : fail(); }
int library(int x) { if (x) abort(); else if (more()) exit(1); else longjmp(0, 1); }
int builtins(int x) { if (x) __builtin_trap(); else if (more()) __builtin_unreachable(); else __builtin_assume(0); }
__attribute__((naked)) int naked(void) { __asm__("ret"); }
int main(void) {}

void never(void) { (void)^int{ use(0); }; } // error: non-void block does not return a value
void sometimes(void) { (void)^(int x) { if (x) return 1; }; } // error: non-void block does not return a value in all control paths
