// RUN: %verify %s -w -std=gnu17
// Operands and specifiers that a constraint rules out.
struct opaque;
struct list { int *items; };
void no_inline_parameter(inline int n);         // error: can only appear on functions
_Noreturn typedef void Stop(void);              // error: can only appear on functions

void operands(struct opaque *opaque, int (*open)[], int (*closed)[3]) {
  *opaque;                                      // error: incomplete type
  (void)*opaque;                                // error: incomplete type
  closed - open;                                // error: incomplete type
  _Generic(open, int (*)[1]: 1, int (*)[2]: 2); // error: compatible with 2
  __builtin_offsetof(struct list, items[1]);    // error: requires array type
}
