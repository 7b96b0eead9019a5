// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

struct List { int count; short items[]; };
struct Text { long id; char tag, text[]; };
struct Table { char count; struct { const char *name; int value; } rows[]; };

static struct List list = {3, {10, 20, 30}};
static int after_list = -1;
struct List elided = {2, 7, 8}, none = {0};
static const struct List sparse = {.items = {[9] = 1, [2 ... 3] = 5}};
// The array begins in what would be the struct's tail padding.
static struct Text brief = {1, 't', "ab"}, lengthy = {2, 'u', "longer than the padding"};
static struct Table table = {2, {{"one", 1}, {"two", 2}}};

int main(void) {
  static struct List local = {1, {42}};
  list.items[2]++;
  EXPECT(sizeof list == sizeof(int) && list.items[0] == 10 && list.items[2] == 31 && after_list == -1);
  EXPECT(elided.items[1] == 8 && none.count == 0 && local.items[0] == 42);
  EXPECT(sparse.items[3] == 5 && sparse.items[8] == 0 && sparse.items[9] == 1);
  EXPECT_TEXT(brief.text, "ab");
  EXPECT_TEXT(lengthy.text, "longer than the padding");
  EXPECT(table.rows[1].name[1] == 'w' && table.rows[1].value == 2);
  struct List header = list;
  EXPECT(header.count == 3);
}
