// An attribute that bears on results is honoured or refused, wherever it is written.
// RUN: %verify %s
#define OVERLOAD __attribute__((overloadable))
OVERLOAD int pick(int);
OVERLOAD int pick(double);
void *any = pick;                         // error: could not be resolved
long (*none)(long) = (long (*)(long))pick; // error: could not be resolved
int size = sizeof &pick;                  // error: could not be resolved

int sized(char *const p __attribute__((pass_object_size(0))));
void *address = sized;                    // error: cannot take the address of 'sized'
int sized(char *);                        // error: conflicting types
int (*through)(char *const __attribute__((pass_object_size(0)))); // error: only supported in the declaration of a function
int number(int __attribute__((pass_object_size(0))));             // error: only applies to constant pointer
int kind(char *__attribute__((pass_object_size(4))));             // error: between 0 and 3
int changes(char *p __attribute__((pass_object_size(0)))) { return 0; } // error: only applies to constant pointer

void *allocate(int, char *) __attribute__((alloc_size(2))); // error: parameter of integer type
void *beyond(int) __attribute__((alloc_size(1, 2)));        // error: parameter of integer type
struct lost { int n; int items[] __attribute__((counted_by(m))); };    // error: 'm' is not a member
struct real { float n; int items[] __attribute__((counted_by(n))); };  // error: must have an integer type
struct fixed { int n; int items[4] __attribute__((counted_by(n))); };  // error: only applies to pointers
int stray[4] __attribute__((counted_by(size)));                        // error: cannot be applied to a variable
struct placed { int n __attribute__((section("a"))); };                // error: cannot be applied to a member
int variable __attribute__((error("no")));                             // error: cannot be applied to a variable
void untracked(void) __attribute__((nocf_check));                      // error: not supported
void thunk(void) __attribute__((function_return("thunk-extern")));     // error: not supported
typedef char __attribute__((hardbool)) hard;                           // error: not supported

int small(int n) __attribute__((enable_if(n < 10, "too large")));
int divide(int a, int b) __attribute__((diagnose_if(b == 0, "by zero", "error"), diagnose_if(a == b, "gives 1", "warning")));
int name(const char *s) __attribute__((diagnose_if(__builtin_strlen(s) >= __builtin_object_size(s, 0) - 2, "tight", "warning")));
int odd(int n) __attribute__((diagnose_if(n, "what", "note"))); // error: "warning" or "error"

int calls(int n) {
    small(9);
    small(10);    // error: no matching function
    small(n);     // error: no matching function
    divide(n, n);
    divide(n, 0); // error: by zero
    divide(2, 2); // warning: gives 1
    name("ab");   // warning: tight
    name("a\0cdef");
    __attribute__((musttail)) calls(n);              // error: cannot be applied to a statement
    __builtin_memcpy_inline(&n, &n, n);              // error: not an integer constant
    return 0;
}
