// RUN: %minicc %s -std=c23 -o %t && %t
#include "../Inputs/check.h"

struct Size { int width, height; };
constexpr int count = 4, twice = count * 2;
constexpr double half = 0.5;
constexpr struct Size size = {.height = 3, .width = count};
constexpr char name[] = "name";
constexpr int *none = nullptr;
constexpr auto inferred = 5u;

static_assert(twice == 8 && inferred == 5);
EXPECT_TYPE(&count, const int *);
static struct Size copy = size;
static double scaled = half * size.height;
static char buffer[twice];
enum { from_constant = count + 1 };
struct Bits { unsigned field : count; alignas(twice) char c; };

int main() {
  constexpr long local = twice + 1;
  static long kept = local;
  int items[local] = {[count] = 1};
  switch (OPAQUE(9)) {
  case local: note('a');
  }
  EXPECT_TRACE("a");
  EXPECT(copy.width == 4 && scaled == 1.5 && sizeof buffer == 8 && kept == 9 && items[4] == 1 && from_constant == 5);
  EXPECT(*&local == 9 && name[OPAQUE(1)] == 'a' && !none && alignof(struct Bits) == 8 && ^{ return local; }() == 9);
}
