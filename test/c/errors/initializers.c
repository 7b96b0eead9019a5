// RUN: %verify %s -w
struct Point { int x, y; };
struct Flexible { int count; int items[]; };
int variable, function(void);

int from_variable = variable;                      // error: not a compile-time constant
int from_call[] = {1, function()};                 // error: not a compile-time constant
_Thread_local int own;
int *thread_address = &own;                        // error: not a compile-time constant
int narrow_address = (int)&variable;               // error: not a compile-time constant
struct Point no_member = {.z = 1};                 // error: does not refer to any field
struct Point indexed = {[0] = 1};                  // error: array designator
int named[2] = {.x = 1};                           // error: field designator
int past_end[2] = {[2] = 1};                       // error: exceeds array bounds
int range_past_end[2] = {[0 ... 2] = 1};           // error: exceeds array bounds
int negative[] = {[-1] = 1};                       // error: negative
int backwards[4] = {[3 ... 1] = 1};                // error: is empty
int unknown_index[4] = {[variable] = 1};           // error: constant expression
int from_scalar[2] = 1;                            // error: initializer list
int from_string[] = "text";                        // error: string literal
char from_wide[] = L"text";                        // error: wide string literal
struct Point from_int = 1;                         // error: incompatible type
struct Unknown incomplete = {1};                   // error: incomplete type
struct Flexible nested[] = {{1, {2}}};             // error: flexible array

void locals(int n) {
  int sized[n] = {1};                              // error: variable-sized object
  struct Flexible automatic = {1, {2}};            // error: flexible array
  static int *address = &n;                        // error: not a compile-time constant
  extern int elsewhere = 1;                        // error: initializer
}
