// A function of the same file that keeps a block must copy it.
// RUN: %verify %s
#include <Block.h>
#include <stdlib.h>
typedef int (^Get)(void);
struct button { Get on_click; };
struct job { Get work; struct job *next; };
static struct job *jobs;
static Get handler, queue[8];
static int queued;

static void defined_later(Get);
static void set_handler(Get g) { handler = g; }
static void set_by_way_of(Get g) { set_handler(g); }
static void set_copy(Get g) { handler = Block_copy(g); }
static int fire(void) { return handler(); }
static void attach(struct button *b, Get g) { b->on_click = g; }
static void enqueue(Get g) { queue[queued++] = g; }
static void drain(void) { while (queued) queue[--queued](); }
static void post(Get g) {
  struct job *j = malloc(sizeof *j);
  j->work = g;
  j->next = jobs;
  jobs = j;
}
static int with_handler(Get g) {
  handler = g;
  int result = fire();
  handler = 0;
  return result;
}

void direct(int n) { set_handler(^{ return n; }); }      // warning: 'set_handler' keeps a block on the local stack
void indirect(int n) { set_by_way_of(^{ return n; }); }  // warning: 'set_by_way_of' keeps
void forward(int n) { defined_later(^{ return n; }); }   // warning: 'defined_later' keeps
void on_heap(int n) { post(^{ return n; }); }            // warning: 'post' keeps
void in_callers(struct button *b, int n) {
  Get g = ^{ return n; };
  attach(b, g); // warning: 'attach' keeps
}
int after_scope(int n) {
  if (n) enqueue(^{ return n; }); // warning: 'enqueue' keeps
  drain();
  return 0;
}

void copied_there(int n) { set_copy(^{ return n; }); }
void copied_here(int n) { set_handler(Block_copy(^{ return n; })); }
void global(void) { set_handler(^{ return 1; }); }
int borrowed(int n) { return with_handler(^{ return n; }); }
int taken_back(int n) {
  set_handler(^{ return n; });
  n = fire();
  set_handler(0);
  return n;
}
void used_up(int n) {
  enqueue(^{ return n; });
  drain();
}
int in_own_frame(int n) {
  struct button b;
  attach(&b, ^{ return n; });
  return b.on_click();
}
int main(int argc, char **argv) { set_handler(^{ return argc; }); }

static void defined_later(Get g) { handler = g; }
