// RUN: %verify %s -w
int ^not_a_function;                                   // error: non-function type

void results(int n) {
  ^{ if (n) return 1; return 2.0; };                   // error: must match previous return type
  ^{ if (n) return 1; return 2L; };                    // error: must match previous return type
  ^{ if (n) return (char)1; return 'a'; };             // error: must match previous return type
  ^int { return; };                                    // error: should return a value
  ^void { return 1; };                                 // error: should not return a value
  ^int[2] { };                                         // error: cannot return array
}

void operations(int (^block)(int), int (*function)(int)) {
  int (^other)(long) = block;                          // error: incompatible block pointer types
  void (^nothing)(int) = ^(int x) { return x; };       // error: incompatible block pointer types
  block = function;                                    // error: incompatible
  function = block;                                    // error: incompatible
  block();                                             // error: too few arguments
  block(1, 2);                                         // error: too many arguments
  *block;                                              // error: indirection requires pointer operand
  block + 1;                                           // error: invalid operands
  block < block;                                       // error: invalid operands
  block++;                                             // error: cannot increment
}
