// RUN: %verify %s -w
int variable;
struct Duplicate { int a; char a; };                       // error: duplicate member
struct Hidden { int a; struct { int a; }; };               // error: 'a'
struct Recursive { struct Recursive inner; };              // error: incomplete type
struct Function { int f(void); };                          // error: function
struct Early { int n; int items[]; int after; };           // error: flexible array member
struct Wide { int bits : 33; };                            // error: exceeds
struct Flag { _Bool bits : 2; };                           // error: exceeds
struct Negative { int bits : -1; };                        // error: negative width
struct Zero { int bits : 0; };                             // error: zero width
struct Real { float bits : 3; };                           // error: non-integral type
struct Unknown { int bits : variable; };                   // error: constant expression
struct Odd { _Alignas(3) int m; };                         // error: power of 2
struct Weak { _Alignas(1) int m; };                        // error: less than minimum alignment
struct Twice { int a; };
struct Twice { int a; };                                   // error: redefinition
union Twice *wrong_kind;                                   // error: does not match previous declaration
void variably_modified(int n) { struct { int m[n]; } s; }  // error: constant size
