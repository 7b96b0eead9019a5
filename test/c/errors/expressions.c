// RUN: %verify %s -w
int function(int), *pointer, variable;
const int constant;
void nothing(void);

void expressions(void) {
  register int fast;
  undeclared;                                // error: undeclared identifier
  undeclared_function();                     // error: undeclared function
  function();                                // error: too few arguments
  function(1, 2);                            // error: too many arguments
  variable();                                // error: not a function
  variable[0];                               // error: subscripted value
  pointer[1.5];                              // error: subscript is not an integer
  *variable;                                 // error: requires pointer operand
  &1;                                        // error: cannot take the address
  &fast;                                     // error: register variable
  1 = 2;                                     // error: not assignable
  variable++ ++;                             // error: not assignable
  constant = 1;                              // error: const
  pointer + pointer;                         // error: invalid operands
  pointer - (char *)0;                       // error: compatible types
  1.5 % 2;                                   // error: invalid operands
  ~1.5;                                      // error: invalid argument type
  (double)pointer;                           // error: cannot be cast
  variable = nothing();                      // error: incompatible type
  _Generic(1, long: 0);                      // error: not compatible with any
  _Generic(1, int: 0, signed: 1);            // error: compatible with previously specified
  1.5x;                                      // error: invalid suffix
  08;                                        // error: invalid digit
  99999999999999999999;                      // error: too large
}
