// RUN: %verify %s -w
void release(int *);

int misplaced(int n, double d) {
  break;                                     // error: 'break'
  continue;                                  // error: 'continue'
  case 1:;                                   // error: 'case'
  switch (d) {}                              // error: integer type
  switch (n) { case 1: case 1:; }            // error: duplicate case value
  switch (n) { case 1 ... 5: case 3:; }      // error: duplicate case value
  switch (n) { default: default:; }          // error: multiple default labels
  switch (n) { case n:; }                    // error: constant expression
  twice: twice:;                             // error: redefinition of label
  goto nowhere;                              // error: undeclared label
  return;                                    // error: should return a value
}

void with_value(void) { return 1; }          // error: should not return a value

void past_array(int n) {
  goto inside;                               // error: cannot jump
  int items[n];
inside:;
}

void past_typedef(int n) {
  switch (n) {
    typedef int Row[n];
  default:;                                  // error: cannot jump
  }
}

void past_cleanup(void) {
  goto inside;                               // error: cannot jump
  int guarded __attribute__((cleanup(release)));
inside:;
}

void into_statement_expression(void) {
  goto inside;                               // error: cannot jump
  ({ inside:; });
}
