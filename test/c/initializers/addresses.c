// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

struct Record { char tag; int items[4]; struct { short a, b; } inner; };
static struct Record records[3];
extern int later[];
static int function(void) { return 7; }

static int *element = &records[1].items[2], *decayed = records[2].items + 3 - 1, *reversed = &1[later];
static short *member = &(&records[0] + 1)->inner.b;
static char *bytes = (char *)&records + 5, *before = (char *)&records[1] - 1, *text = "hello" + 2, *letter = &"hello"[4];
static struct Record *end = records + 3, *chosen = 1 ? &records[1] : 0, *round_trip = &*&*records;
static int (*functions[])(void) = {function, &function, **function, 0};
static long as_integer = (long)&records[1] + 4;
static int *absolute = (int *)0x1000 + 1;
static unsigned long offset = (unsigned long)&((struct Record *)0)->items[2];
static long distance = &records[2].items[3] - &records[2].items[1];
static _Bool exists = &records;
static struct Ring { struct Ring *next; } ring[] = {{ring + 1}, {ring}}, alone = {&alone};
static int *literal = (int[]){1, 2, 3} + 1, **nested = &(int *){&(int){9}};
static struct __attribute__((packed)) { char c; int *p; } unaligned = {1, later + 2};
static union { char c; int *p; } in_union = {.p = later};
static const int limit = 4;
static int from_const = limit * 2;
int later[3];

int main(void) {
  static int counter, *own = &counter;
  static const char *name = __func__;
  EXPECT(element == records[1].items + 2 && decayed == &records[2].items[2] && reversed == later + 1);
  EXPECT(member == &records[1].inner.b && bytes - (char *)records == 5 && before + 1 == (char *)(records + 1));
  EXPECT(*text == 'l' && *letter == 'o' && end - records == 3 && chosen == records + 1 && round_trip == records);
  EXPECT(functions[0]() + functions[1]() + functions[2]() == 21 && !functions[3]);
  EXPECT(as_integer == (long)records[1].items && (long)absolute == 0x1004 && offset == 12 && distance == 2 && exists);
  EXPECT(ring[0].next->next == ring && alone.next == &alone && ++*literal == 3 && **nested == 9);
  EXPECT(unaligned.p == later + 2 && in_union.p == later && from_const == 8 && own == &counter && name[0] == 'm');

  struct Ring self = {&self};
  void *own_address = &own_address;
  EXPECT(self.next == &self && own_address == &own_address);
}
