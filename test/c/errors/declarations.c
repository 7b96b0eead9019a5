// RUN: %verify %s -w
int variable;
long variable;                          // error: different type
int function(int);
int function(long);                     // error: conflicting types
int defined = 1;
int defined = 2;                        // error: redefinition
void body(void) {}
void body(void) {}                      // error: redefinition
typedef int function;                   // error: different kind of symbol
extern int external;
static int external;                    // error: follows non-static
enum { same, same };                    // error: redefinition
enum { unknown = variable };            // error: constant expression
int negative[-1];                       // error: negative size
int at_file_scope[variable];            // error: variable length array
int returns_array(void)[2];             // error: cannot return array
int returns_function(void)(void);       // error: cannot return function
int functions[2](void);                 // error: array of functions
int ragged[2][];                        // error: incomplete element type
Unknown name;                           // error: unknown type name
long char mixed;                        // error: invalid
static extern int classes;              // error: cannot combine
register int fast;                      // error: file-scoped
int restrict not_a_pointer;             // error: restrict
_Atomic(int[2]) atomic_array;           // error: _Atomic
void repeated(int a, int a);            // error: redefinition of parameter
void beside_void(int, void);            // error: 'void'
_Static_assert(1 > 2, "the reason");    // error: the reason

void locals(int n) {
  void nothing;                         // error: incomplete type
  static int kept[n];                   // error: variable length array
  _Thread_local int own;                // error: _Thread_local
  int n;                                // error: redefinition
}
