// In gnu89 and under gnu_inline, inline provides a symbol and extern inline does not.
// RUN: %minicc -DOTHER -c %s -o %t.o
// RUN: %minicc -w -std=gnu89 -DGNU_INLINE= %s %t.o -o %t && %t
// RUN: %minicc -w '-DGNU_INLINE=__attribute__((gnu_inline))' %s %t.o -o %t && %t
#ifdef OTHER
int provided(void);
int only_for_inlining(void) { return provided() + 10; }
#else
GNU_INLINE inline int provided(void) { return 1; }
GNU_INLINE extern inline int only_for_inlining(void) { return 0; }
GNU_INLINE extern inline int replaced(void) { return 0; }
int replaced(void) { return 100; }

int main(void) {
  int (*volatile pointer)(void) = only_for_inlining;
  return pointer() + replaced() != 111;
}
#endif
