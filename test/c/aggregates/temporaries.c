// An array member of a value that is not an lvalue lives to the end of the full
// expression (C17 6.2.4p8), and each such value has storage of its own.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>

struct Short { char text[8]; };
struct Long { int id; char text[60]; int grid[2][2]; };

static struct Short short_one(char c) { return (struct Short){{c, c}}; }
static struct Long long_one(char c) { return (struct Long){c, {c, c}, {{1, 2}, {3, c}}}; }

static __attribute__((noinline)) int spells(const char *a, const char *b, const char *c, const char *wanted) {
  volatile char scribble[512];
  for (int i = 0; i < 512; i++) scribble[i] = '?';
  return a[1] == wanted[0] && b[1] == wanted[1] && c[1] == wanted[2];
}

static int from_va_arg(int unused, ...) {
  va_list rest;
  va_start(rest, unused);
  const char *a, *b;
  return a = va_arg(rest, struct Short).text, b = va_arg(rest, struct Long).text,
         spells(a, b, va_arg(rest, struct Short).text, "abc");
}

static int *address_in_loop(int *previous, int *current) {
  EXPECT(!previous || previous == current);
  return current;
}

int main(void) {
  volatile int yes = 1;
  struct Long a = long_one('a'), b;
  const char *p;
  EXPECT(spells(short_one('a').text, short_one('b').text, short_one('c').text, "abc"));
  EXPECT(spells(long_one('a').text, long_one('b').text, long_one('c').text, "abc"));
  EXPECT(spells((yes ? long_one('x') : a).text, (b = a).text, ((void)0, a).text, "xaa"));
  EXPECT(spells(({ long_one('s'); }).text, ({ struct Long t = a; t; }).text, ^{ return a; }().text, "saa"));
  EXPECT((p = long_one('p').text, spells(p, long_one('q').text, p, "pqp")));
  EXPECT((p = yes ? short_one('y').text : short_one('n').text) && spells(p, p, short_one('z').text, "yyz"));
  EXPECT(from_va_arg(0, short_one('a'), long_one('b'), short_one('c')));
  EXPECT(long_one(9).grid[1][1] == 9 && *long_one(9).grid[1] == 3 && *&long_one(9).grid[0][1] == 2);
  EXPECT(sizeof long_one(0).text == 60 && sizeof((void)0, long_one(0).text) == sizeof(char *));

  // A compound literal lives to the end of its block, and is one object there.
  int *kept = (int[]){1, 2, 3}, *seen = 0, round = 0;
  struct Long *whole = &(struct Long){.id = 4};
  EXPECT(spells(long_one('a').text, "bb", "cc", "abc") && kept[2] == 3 && whole->id++ == 4 && whole->id == 5);
again:
  seen = address_in_loop(seen, (int[2]){round});
  EXPECT(seen[0] == round && seen[1] == 0);
  seen[1] = 1;
  if (++round < 3) goto again;

  // Temporaries in a loop take no more stack each time.
  long sum = 0;
  for (int i = 0; i < 300000; i++) sum += long_one(1).text[0] + (struct Long){.id = 1}.id;
  EXPECT(sum == 600000);
}
