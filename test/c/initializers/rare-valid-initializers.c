// RUN: %minicc -w %s -o %t && %t
// Initializers that are valid in GNU C, and seldom written.
#include "../Inputs/check.h"

typedef int Lanes __attribute__((vector_size(16)));

static int first, second;
static int same = &first == &second, different = &first != &second;
static _Bool truths[] = {"one", "two"};
static const union { void *pointer; long number; } punned = {&first};

int main(void) {
  Lanes lanes = {1, 2, 3, 4}, copy = {lanes};
  EXPECT(copy[3] == 4 && ((Lanes){lanes})[1] == 2);
  EXPECT(!same && different);
  EXPECT(COUNT(truths) == 2 && truths[1]);
  EXPECT_TYPE(punned.number ?: 1, long);
}
