// RUN: %minicc -fsyntax-only %s 2>&1 | count 0
#define VALUE 1
#pragma push_macro("VALUE")
#pragma push_macro("ABSENT")
#undef VALUE
#define VALUE 2
#define ABSENT
_Pragma("push_macro(\"VALUE\")")
#undef VALUE
#pragma pop_macro("VALUE")
_Static_assert(VALUE == 2, "the inner definition");
#pragma pop_macro("VALUE")
#pragma pop_macro("ABSENT")
_Static_assert(VALUE == 1, "the outer definition");
#ifdef ABSENT
#error pop_macro restores the lack of a definition
#endif

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma clang diagnostic pop
#pragma STDC FP_CONTRACT OFF

int sum(int n) {
  int total = 0;
#pragma GCC unroll 4
  for (int i = 0; i < n; i++) total += i;
  return total;
}
