// RUN: %verify %s -fdefer-ts -w
int out_of(int n) {
  _Defer { return 1; }             // error: defer
  while (n) _Defer { break; }      // error: defer
  while (n) _Defer { continue; }   // error: defer
  return 0;
}

void by_goto(void) {
  _Defer { goto out; }             // error: cannot jump
out:;
}

void into(void) {
  goto inside;                     // error: cannot jump
  _Defer { inside:; }
}

void past(int n) {
  goto after;                      // error: cannot jump
  _Defer n++;
after:;
}
