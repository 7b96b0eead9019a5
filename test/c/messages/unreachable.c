// A warning about what happens at run time needs code that can run.
// RUN: %verify %s -Wall -Wextra
void stop(void) __attribute__((noreturn));
int lane[2];
_Atomic struct ring { short head, tail; } ring;

int after_return(int n) { if (sizeof n == 4) return 0; return lane[2] + n / 0; }
int after_stop(int n) { stop(); n + 1; return n << 40; }
int in_loop(int n) { while (0) n = lane[-1]; for (; 0;) lane[2] = 0; return n; }
char after_goto(int n, unsigned u) { goto end; n = n < u; return 300; end: return 0; }
int after_loop(void) { for (;;) {} return ring.head; }
int in_block(int n) { return 0; ^{ lane[3] = n; }(); }
int block_itself(int n) { return ^{ return n; lane[3] = 0; }(); }

int at_label(int n) { if (n) goto in; return 0; in: return lane[2]; }   // warning: past the end
int in_case(int n) { switch (n) { case 1: return n / 0; } return 0; }   // warning: division by zero
int before_block(int n) { lane[2] = ^{ return n; }(); return 0; }       // warning: past the end
int live_block(int n) { return ^{ return n / 0; }(); }                  // warning: division by zero
int in_test(int n) { if (lane[2]) stop(); return n; }                   // warning: past the end

// A member of an atomic structure may be named, and not accessed.
short *tail(void) { return sizeof ring.tail == 2 ? &ring.tail : 0; }
typeof(ring.head) head = __builtin_offsetof(_Atomic struct ring, tail);
short peek(void) { return ring.head; } // error: accessing a member of an atomic structure
