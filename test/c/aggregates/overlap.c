// The right side of an assignment is complete before the left side changes.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

#define IS(v, a, b, c) ((v).x == a && (v).y == b && (v).z == c)

// Once for a struct returned in registers, and once for one returned in memory.
#define TESTS(name, S_, Member) \
  struct S_ { Member x, y, z; }; \
  static struct S_ name##_global; \
  static struct S_ name##_through(const struct S_ *p) { \
    struct S_ r; \
    r.x = p->z, r.y = p->x, r.z = p->y; \
    return r; \
  } \
  static struct S_ name##_literal(const struct S_ *p) { return (struct S_){p->z, p->x, p->y}; } \
  static struct S_ name##_value(struct S_ v) { return v = (struct S_){v.z, v.x, v.y}; } \
  static struct S_ name##_from_global(void) { return name##_literal(&name##_global); } \
  static void name(void) { \
    typedef struct S_ T; \
    T s, t, *alias = &s; \
    volatile int yes = 1; \
    ROTATES(s = (T){s.z, s.x, s.y}) \
    ROTATES(s = (T){.z = s.y, .y = s.x, .x = s.z}) \
    ROTATES(*alias = (T){s.z, s.x, s.y}) \
    ROTATES(s = (T){alias->z, alias->x, alias->y}) \
    ROTATES(s = name##_through(&s)) \
    ROTATES(s = name##_literal(alias)) \
    ROTATES(s = name##_value(s)) \
    ROTATES(s = ^{ return (T){alias->z, alias->x, alias->y}; }()) \
    ROTATES(s = yes ? (T){s.z, s.x, s.y} : s) \
    ROTATES(s = !yes ? s : name##_literal(&s)) \
    ROTATES(s = ((void)0, (T){s.z, s.x, s.y})) \
    ROTATES(s = ({ (T){s.z, s.x, s.y}; })) \
    ROTATES(s = t = (T){s.z, s.x, s.y}) \
    ROTATES(t = s = (T){s.z, s.x, s.y}) \
    ROTATES(s = _Generic(s, T: (T){s.z, s.x, s.y})) \
    ROTATES(s = __builtin_choose_expr(1, name##_literal(&s), 0)) \
    ROTATES(s = (T)(T){s.z, s.x, s.y}) \
    ROTATES(s = (struct { T inner; }){{s.z, s.x, s.y}}.inner) \
    ROTATES(name##_global = s; name##_global = name##_from_global(); s = name##_global) \
    ROTATES(s = name##_value(s); s = s; s = *alias; *alias = yes ? s : t) \
    s = (T){1, 2, 3}; \
    s = (T){.y = s.z}; \
    EXPECT(IS(s, 0, 3, 0)); \
  }
#define ROTATES(...) s = (T){1, 2, 3}; __VA_ARGS__; EXPECT(IS(s, 3, 1, 2));

TESTS(in_registers, Small, int)
TESTS(in_memory, Large, long)

static struct Large watched;
static long change_watched(struct Large copy) {
  watched.x = 100;
  return copy.x;
}
static void change_parameter(struct Large copy) { *(volatile long *)&copy.x = 100; }

// A result is not visible in the caller's variable before the call returns.
static struct Large peek(void) {
  struct Large result = {7, 7, 7};
  result.y = watched.x;
  return result;
}

int main(void) {
  in_registers();
  in_memory();

  watched = (struct Large){1, 2, 3};
  change_parameter(watched);
  EXPECT(change_watched(watched) == 1);
  watched = peek();
  EXPECT(IS(watched, 7, 100, 7));

  struct Pair { struct Large left, right; } pair = {{1, 2, 3}, {4, 5, 6}};
  pair = (struct Pair){pair.right, pair.left};
  EXPECT(IS(pair.left, 4, 5, 6) && IS(pair.right, 1, 2, 3));

  // A mostly zero literal must not clear its destination first.
  struct Sparse { int items[100]; } sparse = {{[99] = 5}};
  sparse = (struct Sparse){{[0] = sparse.items[99]}};
  EXPECT(sparse.items[0] == 5 && sparse.items[99] == 0);

  struct Node { struct Node *next; long value[4]; } last = {0, {2}}, first = {&last, {1}};
  first = *first.next;
  EXPECT(first.next == 0 && first.value[0] == 2);

  struct Bits { unsigned a : 4, b : 4; } bits = {1, 2};
  bits = (struct Bits){bits.b, bits.a};
  EXPECT(bits.a == 2 && bits.b == 1);
}
