// RUN: %verify %s -w
struct Bits { int bits : 3; };

void misuse(int n, double d, int *p, __builtin_va_list list) {
  __builtin_no_such();                            // error: unknown builtin
  __builtin_clz();                                // error: too few arguments
  __builtin_choose_expr(n, 1, 2);                 // error: constant
  __builtin_frame_address(n);                     // error: integer constant
  __builtin_object_size(p, 4);                    // error: range
  __builtin_offsetof(struct Bits, bits);          // error: bit-field
  __builtin_add_overflow(d, 1, p);                // error: integer
  __builtin_add_overflow(1, 1, n);                // error: pointer
  __builtin_isnan(p);                             // error: floating point
  __builtin_va_start(list, list);                 // error: fixed args
  __builtin_va_arg(n, int);                       // error: va_list
  __atomic_load_n(n, 0);                          // error: pointer
  __c11_atomic_load(p, 0);                        // error: _Atomic
  __sync_fetch_and_add(&d, 1);                    // error: integer or pointer
}
