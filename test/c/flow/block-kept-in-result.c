// A function may keep a block in what it returns. That is a mistake only if the result outlives the block.
// RUN: %verify %s
#include <Block.h>
#include <stdlib.h>
typedef void (^Action)(void);
struct task { Action done; };
struct queue { struct task *first; };
void use(int);
void drain(struct queue *);

static struct task *new_task(Action done) {
  struct task *t = malloc(sizeof *t);
  t->done = done;
  return t;
}
static struct task *wrapped(Action done) { return new_task(done); }
static Action same(Action a) { return a; }
static Action saved;
static void save(Action a) { saved = a; }
static Action save_and_return(Action a) { save(a); return a; }

struct task *returned(int n) { return wrapped(^{ use(n); }); } // warning: 'wrapped' keeps a block
void stored(struct queue *q, int n) { q->first = new_task(^{ use(n); }); } // warning: 'new_task' keeps a block
Action passed_through(int n) { return same(^{ use(n); }); } // warning: 'same' keeps a block
void kept_as_well(int n) { save_and_return(^{ use(n); }); } // warning: 'save_and_return' keeps a block

void used_here(int n) {
  struct task *t = new_task(^{ use(n); });
  t->done();
  free(t);
}
void drained(struct queue *q, int n) {
  q->first = new_task(^{ use(n); });
  drain(q);
}
Action copied_after(int n) { return Block_copy(same(^{ use(n); })); }
struct task *copied_before(int n) { return new_task(Block_copy(^{ use(n); })); }

static void save_as_told(Action a, int copy) { saved = copy ? Block_copy(a) : a; }
void asks_for_a_copy(int n) { save_as_told(^{ use(n); }, 1); }
void never_returns(int n) {
  save(^{ use(n); });
  for (;;) use(0);
}
void exits(int n) {
  save(^{ use(n); });
  exit(0);
}
