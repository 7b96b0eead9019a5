// RUN: %verify %s -w
void into_scope(int n) {
  goto inside;              // error: cannot jump
  __block int shared = 0;
inside:
  ^{ shared++; }();
}

void into_case(int n) {
  switch (n) {
    __block int shared;
  case 1:                   // error: cannot jump
    ^{ shared++; }();
  }
}

void out_of_block(int n) {
  while (n) {
    ^{ break; }();          // error: 'break'
    ^{ continue; }();       // error: 'continue'
  }
  switch (n) {
    ^{ case 1:; }();        // error: 'case'
    ^{ default:; }();       // error: 'default'
  }
}

void to_outer_label(void) {
  ^{ goto outside; }();     // error: label 'outside'
outside:;
}

void to_inner_label(void) {
  goto inside;              // error: label 'inside'
  ^{ inside:; }();
}

void by_computed_goto(void) {
  void *target = &&out;
  {
    __block int shared;
    ^{ shared++; }();
    goto *target;           // error: cannot jump
  }
out:;
}
