// A cast to a union is complete before the assignment that it feeds begins,
// whatever its operand. clang 22 builds the operand in place.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

struct Triple { long x, y, z; };
union Value { struct Triple triple; struct Triple *pointer; _Complex double number; long word; };
struct Box { union Value value; long tag; };

static struct Triple rotate(const struct Triple *p) { return (struct Triple){p->z, p->x, p->y}; }

#define ROTATED(t) (struct Triple){(t).z, (t).x, (t).y}
#define ROTATES(target, ...) \
  (target).triple = (struct Triple){10, 20, 30}; \
  __VA_ARGS__; \
  EXPECT((target).triple.x == 30 && (target).triple.y == 10 && (target).triple.z == 20)

int main(void) {
  union Value v, w, *alias = &v;
  __block union Value shared;
  struct Box box;
  volatile int yes = 1;
  ROTATES(v, v = (union Value)ROTATED(v.triple));
  ROTATES(v, *alias = (union Value)ROTATED(v.triple));
  ROTATES(v, v = (union Value)rotate(&v.triple));
  ROTATES(v, v = (union Value)(yes ? ROTATED(v.triple) : v.triple));
  ROTATES(v, v = yes ? (union Value)ROTATED(v.triple) : v);
  ROTATES(v, v = (union Value)({ ROTATED(v.triple); }));
  ROTATES(v, w = v = (union Value)ROTATED(v.triple));
  ROTATES(v, v = (union Value){.triple = {v.triple.z, v.triple.x, v.triple.y}});
  ROTATES(shared, shared = (union Value)ROTATED(shared.triple));
  ROTATES(box.value, box = (struct Box){(union Value)ROTATED(box.value.triple), 0});

  v.number = __builtin_complex(1.0, 2.0);
  v = (union Value)__builtin_complex(__imag__ v.number, __real__ v.number);
  EXPECT(__real__ v.number == 2 && __imag__ v.number == 1);
  v.triple.z = 9;
  v = (union Value)v.triple.z;
  EXPECT(v.word == 9);
}
