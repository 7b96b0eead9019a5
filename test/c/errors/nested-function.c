// RUN: %verify %s -w
int outer(int n) {
  int inner(void) { return n; } // error: block
  return 0;
}
