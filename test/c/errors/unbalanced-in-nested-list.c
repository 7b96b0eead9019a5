// Recovery within parentheses gets past text that closes more of them than it opens.
// RUN: %verify %s
int f(void) {
  return (((({
    1 + ) ) ) ) ( ); // error: expected expression
    2;
  }) 3))); // error: expected ')'
}
