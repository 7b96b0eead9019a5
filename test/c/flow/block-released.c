// A block is gone after its last Block_release.
// RUN: %verify %s
#include <Block.h>
#include <stdio.h>
typedef void (^Action)(void);
struct task { Action done; };
Action make(void);
void submit(Action);
void refill(struct task *);

void calls(int n) {
  Action a = Block_copy(^{ printf("%d", n); });
  Block_release(a);
  a(); // warning: the block in 'a' is used after its last Block_release
}
void twice(void) {
  Action a = make();
  submit(a);
  Block_release(a);
  Block_release(a); // warning: is released again
}
void renamed(void) {
  Action a = make(), b = Block_copy(a);
  Block_release(a);
  Block_release(b);
  a(); // warning: is used after its last
}
void on_one_branch(Action a, int failed) {
  if (failed) Block_release(a);
  a(); // warning: is used after its last
}
void member(struct task *t) {
  Block_release(t->done);
  t->done(); // warning: is used after its last
}
Action returned(void) {
  Action a = make();
  Block_release(a);
  return a; // warning: is used after its last
}

void two_references(void) {
  Action a = make(), b = Block_copy(a);
  Block_release(a);
  a(), b();
  Block_release(b);
}
void replaced(struct task *t, int n) {
  Action a = make();
  for (int i = 0; i < n; i++) {
    a();
    Block_release(a);
    a = make();
  }
  Block_release(a);
  Block_release(t->done);
  refill(t);
  t->done();
}
void last_round(Action a, int n) {
  for (int i = 0; i < n; i++) {
    a();
    if (i == n - 1) Block_release(a);
  }
}
void balanced(Action a, int n) {
  for (int i = 0; i < n; i++) (void)Block_copy(a);
  for (int i = 0; i < n; i++) Block_release(a);
  a();
}
void only_its_address(Action a) {
  Block_release(a);
  printf("%p %d", (void *)a, a != 0);
}
static void retain(Action a) { (void)Block_copy(a); }
void retained_elsewhere(void) {
  Action a = make();
  retain(a);
  Block_release(a);
  Block_release(a);
}
void retained_through_a_member(void) {
  Action a = make();
  struct task t = {a};
  (void)Block_copy(t.done);
  Block_release(a);
  a();
  Block_release(a);
}
void initialized_member(void) {
  struct task t = {make()};
  Block_release(t.done);
  t.done(); // warning: is used after its last
}
void fatal(const char *);
void gives_up(int failed) {
  Action a = make();
  if (failed) {
    Block_release(a);
    fatal("failed");
  }
  a();
  Block_release(a);
}
void goes_on(int failed) {
  Action a = make();
  if (failed) {
    Block_release(a);
    puts("failed");
  }
  a(); // warning: is used after its last
}
