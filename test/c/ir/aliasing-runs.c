// Accesses that C lets alias still do once LLVM has been told the types.
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#define OPAQUELY __attribute__((noinline))

struct Inner { int a, b; };
struct Outer { char tag; struct Inner inner; struct Inner many[2]; unsigned bits : 3; };
struct __attribute__((may_alias)) View { float f; };
union Both { struct Inner inner; float floats[2]; };
enum Colour { red, green };

OPAQUELY static int through_member(struct Outer *o, struct Inner *i) { o->inner.b = 1; i->b = 2; return o->inner.b; }
OPAQUELY static int through_element(struct Outer *o, int *p) { o->many[1].a = 1; *p = 2; return o->many[1].a; }
OPAQUELY static int other_sign(int *i, unsigned *u) { *i = 1; *u = 2; return *i; }
OPAQUELY static int as_enum(unsigned *u, enum Colour *c) { *u = 0; *c = green; return *u; }
OPAQUELY static int as_view(int *i, struct View *v) { *i = 1; v->f = 0; return *i; }
OPAQUELY static int in_union(union Both *u, int at) { u->inner.b = 1; u->floats[at] = 0; return u->inner.b; }
OPAQUELY static int whole(struct Inner *i, struct Outer *o) { i->a = 1; *o = (struct Outer){0}; return i->a; }
OPAQUELY static int any_pointer(int **p, void **q) { *p = (int *)p; *q = 0; return !*p; }

int main(void) {
  struct Outer o;
  union Both u;
  unsigned n;
  int *p;
  EXPECT(through_member(&o, &o.inner) == 2 && through_element(&o, &o.many[1].a) == 2);
  EXPECT(other_sign((int *)&n, &n) == 2 && as_enum(&n, &n) == 1 && as_view((int *)&n, (struct View *)&n) == 0);
  EXPECT(in_union(&u, 1) == 0 && whole(&o.inner, &o) == 0 && any_pointer(&p, (void **)&p));
}
