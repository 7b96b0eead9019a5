// RUN: %verify %s -std=c23 -w
int variable, takes_nothing();
constexpr int uninitialized;                   // error: constexpr
constexpr int unknown = variable;              // error: constant expression
constexpr unsigned char inexact = 256;         // error: not exactly representable
constexpr float rounded = 0.1;                 // error: not exactly representable
constexpr int *address = &variable;            // error: not null
constexpr volatile int changing = 1;           // error: constexpr
enum Byte : unsigned char { large = 256 };     // error: not representable
enum Real : float { real };                    // error: underlying type
_BitInt(1) only_a_sign;                        // error: at least 2
unsigned _BitInt(0) no_bits;                   // error: at least 1
struct Point { int x; };
struct Point { long x; };                      // error: Point

void locals(void) {
  auto nothing;                                // error: requires an initializer
  auto itself = itself;                        // error: its own initializer
  int number = nullptr;                        // error: incompatible type
  takes_nothing(1);                            // error: too many arguments
}
