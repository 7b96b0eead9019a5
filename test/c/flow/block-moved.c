// The first copy of a block moves its __block variables, and leaves earlier pointers to them behind.
// RUN: %verify %s
#include <Block.h>
typedef void (^Action)(void);
struct pair { int a, b; };
void fill(int *);
void run(Action);

Action written(void) {
  __block int n = 0;
  int *p = &n;
  Action a = Block_copy(^{ n++; });
  *p = 1; // warning: 'p' still points to where the __block variable 'n' was
  return a;
}
Action passed(void) {
  __block struct pair both;
  int *p = &both.b;
  Action on_stack = ^{ both.a++; }, a = Block_copy(^{ on_stack(); });
  fill(p); // warning: 'p' still points
  return a;
}

Action taken_after(void) {
  __block int n = 0;
  Action a = Block_copy(^{ n++; });
  int *p = &n;
  Action b = Block_copy(^{ n--; });
  *p = 1;
  Block_release(b);
  return a;
}
Action taken_again(void) {
  __block int n = 0;
  int *p = &n;
  *p = 1;
  Action a = Block_copy(^{ n++; });
  int moved = p != &n;
  p = &n;
  *p = moved;
  return a;
}
Action other_variable(void) {
  __block int n = 0, m = 0;
  int *p = &n;
  run(^{ n++; });
  Action a = Block_copy(^{ m++; });
  *p = 1;
  return a;
}
Action perhaps_moved_already(void) {
  __block int n = 0;
  run(^{ n++; });
  int *p = &n;
  Action a = Block_copy(^{ n--; });
  *p = 1;
  return a;
}
void run_now(__attribute__((noescape)) Action);
Action not_moved_yet(void) {
  __block int n = 0;
  run_now(^{ n++; });
  int *p = &n;
  Action a = Block_copy(^{ n--; });
  *p = 1; // warning: 'p' still points
  return a;
}
Action one_or_the_other(int later) {
  __block int n = 0;
  int *p = &n;
  Action a = 0;
  if (later) a = Block_copy(^{ n++; });
  if (!later) *p = 1;
  if (later) *p = 2; // warning: 'p' still points
  return a;
}
