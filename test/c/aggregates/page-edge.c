// Passing a record reads and writes its own bytes only, although its registers
// are wider. The record ends where an inaccessible page begins.
// RUN: %minicc %s -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>
#include <sys/mman.h>

static char *edge;

#define DEFINE(name, Element, count) \
  struct name { Element items[count]; }; \
  static struct name name##_load(struct name *p) { return *p; } \
  static struct name name##_same(struct name v) { return v; } \
  static void name##_store(struct name *p, ...) { \
    va_list rest; \
    va_start(rest, p); \
    *p = va_arg(rest, struct name); \
    va_end(rest); \
  } \
  static void name(void) { \
    struct name *p = (struct name *)edge - 1; \
    p->items[count - 1] = 42; \
    *p = name##_same(*p); \
    *p = name##_load(p); \
    name##_store(p, *p); \
    EXPECT(p->items[count - 1] == 42); \
  }
#define SHAPES(X) \
  X(char3, char, 3) X(char5, char, 5) X(char7, char, 7) X(char9, char, 9) X(char15, char, 15) \
  X(char17, char, 17) X(short3, short, 3) X(short7, short, 7) X(int3, int, 3) X(float1, float, 1) X(float3, float, 3)
#define CALL(name, Element, count) name();
SHAPES(DEFINE)

int main(void) {
  edge = (char *)mmap(0, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + 4096;
  mprotect(edge, 4096, PROT_NONE);
  SHAPES(CALL)

  struct __attribute__((packed)) Bits { char c; unsigned long long field : 12; } *bits = (struct Bits *)edge - 1;
  bits->field = 4000;
  EXPECT(++bits->field == 4001);
}
