// RUN: %minicc %s -std=c23 -o %t && %t
#include "../Inputs/check.h"

static auto global = 1.5f;
EXPECT_TYPE(&global, float *);

int main() {
  const volatile short qualified = 1;
  const int items[2] = {1, 2};
  _Atomic long atomic = 2;
  auto a = qualified;
  const auto b = items;
  auto c = main;
  auto d = (struct Point { int x; }){3};
  auto int storage_class = 4;
  EXPECT_TYPE(&a, short *);
  EXPECT_TYPE(&b, const int *const *);
  EXPECT_TYPE(&c, int (**)(void));
  for (auto i = 0ul; i < 1; i++) { EXPECT_TYPE(i, unsigned long); }

  EXPECT_TYPE((typeof(qualified) *)0, const volatile short *);
  EXPECT_TYPE((typeof_unqual(qualified) *)0, short *);
  EXPECT_TYPE((typeof(items) *)0, const int (*)[2]);
  EXPECT_TYPE((typeof_unqual(items) *)0, int (*)[2]);
  EXPECT_TYPE((typeof_unqual(atomic) *)0, long *);
  EXPECT_TYPE((typeof_unqual(const char *const) *)0, const char **);
  EXPECT_TYPE((typeof(typeof(int *)[3]) *)0, int *(*)[3]);
  EXPECT_TYPE((typeof(qualified + 0) *)0, int *);
  typeof(note('x')) unevaluated = 5;
  EXPECT(a + b[1] + d.x + storage_class + unevaluated == 15 && trace_length == 0);
}
