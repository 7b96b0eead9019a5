// Flags, sizes and the order of captured fields.
// RUN: %clang -fblocks -w %s %blocks_library -o %t.clang && %t.clang > %t.expected
// RUN: %minicc -w %s -o %t && %t | diff %t.expected -
#include "Inputs/describe.h"

typedef void (^Action)(void);
typedef struct Object *__attribute__((NSObject)) Reference;
struct Large { long items[5]; };
struct Cell { void *isa; struct Cell *forwarding; unsigned flags, size; };

static const char *current;
static void show(int line, Action block) {
  describe(line, current = (const void *)block);
  block();
}
static void show_noescape(int line, __attribute__((noescape)) Action block) { show(line, block); }

static void show_pointer(const char *name, const void *target) {
  for (unsigned long at = sizeof(struct Literal); at + 8 <= ((struct Literal *)current)->descriptor[1]; at += 8) {
    const struct Cell *cell = *(struct Cell *const *)(current + at);
    unsigned long distance = (const char *)target - (const char *)cell;
    if (distance >= 24 && distance <= 64 && cell->forwarding == cell && distance < cell->size)
      printf("  %s at %lu: flags %#x, size %u, variable at %lu\n", name, at, cell->flags, cell->size, distance);
  }
}

#define SHOW(...) show(__LINE__, ^{ __VA_ARGS__ })
#define AT(v) printf("  " #v " at %ld\n", (const char *)&v - current);
#define CELL(v) show_pointer(#v, &v);

int main(void) {
  char c = 1, c2 = 2;
  short s = 3;
  int i = 4, i2 = 5;
  long l = 6;
  double d = 7;
  long double e = 8;
  _Alignas(32) char by32 = 9;
  _Alignas(64) long by64 = 10;
  struct { char bytes[3]; } three = {0};
  struct { int items[3]; } twelve = {0};
  struct Large large = {0};
  struct {} empty;
  Action block = ^{}, block2 = block;
  Reference object = 0;
  __block char shared_char;
  __block int shared_int;
  __block long double shared_extended;
  __block _Alignas(64) int shared_by64;
  __block Action shared_block;
  __block Reference shared_object;
  __block struct Large shared_large;
  const int constant = 11, computed = i;
  const double constant_real = 1.5;
  static int kept;

  SHOW(AT(c));
  SHOW(AT(c) AT(s) AT(i) AT(l));
  SHOW(AT(i2) AT(c2) AT(i) AT(c) AT(d) AT(l));
  SHOW(AT(three) AT(twelve) AT(large) AT(s) AT(c));
  SHOW(AT(c) AT(e) AT(l));
  SHOW(AT(by32) AT(i));
  SHOW(AT(by64));
  SHOW(AT(by64) AT(by32) AT(c)); // a long after by32 is aligned here, and misaligned by clang
  SHOW(AT(c) AT(by64) AT(e) AT(l) AT(d) AT(twelve));
  SHOW(AT(by64) AT(large));
  SHOW(AT(empty) AT(c));
  SHOW(AT(l) AT(block) AT(d) AT(block2));
  SHOW(AT(l) CELL(shared_int) AT(block) AT(object) AT(i));
  SHOW(AT(object) AT(e) AT(block) CELL(shared_char));
  SHOW(CELL(shared_char));
  SHOW(CELL(shared_extended));
  SHOW(CELL(shared_by64));
  SHOW(CELL(shared_block));
  SHOW(CELL(shared_object));
  SHOW(CELL(shared_large));
  SHOW(AT(i2) (void)^{ return c + i + i2; }; AT(i) AT(c));

  // What needs no field.
  SHOW(kept++;);
  SHOW(kept = sizeof large + _Alignof(__typeof__(l)););
  SHOW(kept = constant + constant_real;);
  SHOW(kept = constant + i;);
  SHOW(kept = computed;);

  show_noescape(__LINE__, ^{});
  show_noescape(__LINE__, ^{ AT(i) AT(block) });
  show_noescape(__LINE__, ^{ AT(l) CELL(shared_int) });

  // A result in memory sets a flag.
  DESCRIBE(^{ return large; });
  DESCRIBE(^{ return (struct Large){0}; });
  DESCRIBE(^{ return twelve; });
  DESCRIBE(^{ return e; });
  DESCRIBE(^{ return empty; });
}
