// RUN: %verify %s

// cgo learns what a name is from which lines fail, so each function reports it anew.
void f(void) { 1 * undefined; } // error: undeclared identifier 'undefined'
void g(void) { 2 * undefined; } // error: undeclared identifier 'undefined'
