// RUN: %verify %s -w
__block int global;                    // error: __block
void parameter(__block int x);         // error: __block

void locals(int n) {
  static __block int kept;             // error: __block
  extern __block int elsewhere;        // error: __block
  __block int variable[n];             // error: variably modified type
  __block int (*pointer)[n];           // error: variably modified type
  static int (^get)(void) = ^{ return n; }; // error: not a compile-time constant
}
