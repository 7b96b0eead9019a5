// RUN: %verify %s
int variable;
void takes_two(int *, int), takes_real(float *);

int unknown __attribute__((no_such_attribute));               // warning: unknown attribute
int odd __attribute__((aligned(3)));                          // error: power of 2
int no_name __attribute__((section(1)));                      // error: string
typedef int Mode __attribute__((mode(ZZ)));                   // error: machine mode
_Thread_local int model __attribute__((tls_model("other")));  // error: tls_model
static int private __attribute__((weak));                     // error: weak

int locals(int n) {
  int a __attribute__((cleanup(variable)));                   // error: not a function
  int b __attribute__((cleanup(takes_two)));                  // error: 1 parameter
  int c __attribute__((cleanup(takes_real)));                 // error: incompatible
  return n;
}

int not_a_call(int n) { __attribute__((musttail)) return n; } // error: function call
