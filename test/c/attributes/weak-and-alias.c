// RUN: %minicc -DOTHER -c %s -o %t.o && %minicc -w %s %t.o -o %t && %t
// RUN: %minicc -w -O2 %s %t.o -o %t && %t
#ifdef OTHER
int overridden(void) { return 2; }
int overridden_by_pragma(void) { return 2; }
const int overridden_value = 2;
int pragma_alias(void);
int present(void) { return pragma_alias() - 2; }
#else
#include "../Inputs/check.h"

__attribute__((weak)) int overridden(void) { return 1; }
__attribute__((weak)) const int overridden_value = 1;
__attribute__((weak)) int kept(void) { return 1; }
extern int absent_value __attribute__((weak));
int absent(void) __attribute__((weak)), absent_by_pragma(void);
#pragma weak absent_by_pragma
#pragma weak overridden_by_pragma
int overridden_by_pragma(void) { return 1; }
static int *address = &absent_value;

static int to_present(void) __attribute__((weakref("present")));
static int to_missing(void) __attribute__((weakref, alias("missing")));

int early_alias(void) __attribute__((alias("target")));
static int target(void) { return 4; }
int exported(void) { return 5; }
int weak_alias(void) __attribute__((weak, alias("exported")));
#pragma weak pragma_alias = exported
int value = 6;
extern int value_alias __attribute__((alias("value")));

static int (*resolve(void))(void) { return target; }
int resolved(void) __attribute__((ifunc("resolve")));

int main(void) {
  EXPECT(overridden() == 2 && overridden_value == 2 && overridden_by_pragma() == 2 && kept() == 1);
  EXPECT(!absent && &absent_value == 0 && !address && (absent_by_pragma ? 0 : 1) && !to_missing && to_present() == 3);
  EXPECT(early_alias() == 4 && weak_alias() == 5 && value_alias == 6 && OPAQUE(&value_alias) == &value);
  EXPECT(resolved() == 4 && OPAQUE(&resolved)() == 4);
}
#endif
