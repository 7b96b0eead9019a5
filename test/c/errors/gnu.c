// RUN: %verify %s -w
typedef int Ints __attribute__((vector_size(16)));
typedef short Shorts __attribute__((vector_size(8)));
typedef int Ragged __attribute__((vector_size(6)));    // error: vector size

void misuse(Ints ints, Shorts shorts, int n) {
  ints + shorts;                                       // error: vector
  (Shorts)ints;                                        // error: different size
  __auto_type nothing;                                 // error: requires an initializer
  asm("" : "r"(n));                                    // error: invalid output constraint
  asm("" : "=r"(1));                                   // error: lvalue
  asm("" : : "=r"(n));                                 // error: invalid input constraint
  asm("" : : : "no_such");                             // error: unknown register name
  asm("%1" : : "r"(n));                                // error: invalid operand number
  asm("%[missing]" : : "r"(n));                        // error: unknown symbolic operand name
  void *target = &&nowhere;                            // error: undeclared label
}

int at_file_scope = ({ 1; });                          // error: statement expression
