// A noescape parameter may be called and passed down, and not copied, kept or returned.
// RUN: %verify %s
#include <Block.h>
#include <stdlib.h>
#define NOESCAPE __attribute__((noescape))
typedef void (^Action)(void);
struct job { Action action; struct job *next; } *jobs;
Action kept;
void run(NOESCAPE Action);
void run_job(const struct job *);

void copies(NOESCAPE Action a) { kept = Block_copy(a); } // warning: Block_copy of the noescape block 'a'
void stores(NOESCAPE Action a) { kept = a; }             // warning: the noescape block 'a' is still in 'kept'
void fills(struct job *j, NOESCAPE Action a) { j->action = a; } // warning: still in memory reached through 'j'
Action returns(NOESCAPE Action a) { return a; }          // warning: returning the noescape block 'a'
Action wraps(NOESCAPE Action a) { return Block_copy(^{ a(); }); } // warning: reaches the noescape block 'a'
Action renames(NOESCAPE Action a) {
  Action b = a;
  return b; // warning: returning the noescape block 'a'
}
void queues(NOESCAPE Action a) {
  struct job *j = malloc(sizeof *j);
  j->action = a; // warning: the noescape block 'a' is still in memory reached through 'j'
  j->next = jobs;
  jobs = j;
}
static void keep(Action a) { kept = a; }
void hands_on(NOESCAPE Action a) { keep(a); } // warning: 'keep' keeps the noescape block 'a'

void calls(NOESCAPE Action a) { a(), run(a), run(^{ a(); }); }
void lends(NOESCAPE Action a) {
  struct job j = {a};
  run_job(&j);
}
void borrows(NOESCAPE Action a) {
  Action before = kept;
  kept = a;
  run(0);
  kept = before;
}
Action replaces(NOESCAPE Action a, Action other) {
  a();
  a = other;
  return Block_copy(a);
}
