// RUN: %minicc -w -DOTHER -c %s -o %t.o && %minicc -w %s %t.o -o %t && %t
// RUN: %minicc -w -O2 %s %t.o -o %t && %t
#include "../Inputs/check.h"

// An inline definition provides no symbol, unless some declaration lacks inline or has extern.
inline int shared_inline(void) { return 1; }
int *address_in_other(void);

#ifdef OTHER
extern int shared_inline(void);
inline int declared_later(void) { return 2; }
int declared_later(void);
extern inline int with_extern(void) { return 3; }
static int private = 20;
int defined_elsewhere[3] = {4, 5, 6};
int *address_in_other(void) { return &private; }
#else
int declared_later(void), with_extern(void);
extern int defined_elsewhere[], never_defined;
int tentative, tentative, initialized, initialized = 7, initialized, one_element[];
int completed[];
static int private, private = 10;
extern int private;
static int hidden(void);
int hidden(void) { return 8; }
static inline int unused(void) { return never_defined; }
static int count_a(void) { static int calls; return ++calls; }
static int count_b(void) { static int calls = 10; { static int calls; calls++; } return ++calls; }

int main(void) {
  int (*volatile pointer)(void) = shared_inline, initialized = 0;
  EXPECT(shared_inline() + pointer() + declared_later() + with_extern() + hidden() == 15);
  EXPECT(private == 10 && *address_in_other() == 20 && !tentative && !one_element[0] && sizeof never_defined == 4);
  {
    extern int initialized, defined_elsewhere[3];
    int defined_last(void);
    EXPECT(initialized == 7 && sizeof defined_elsewhere == 12 && defined_elsewhere[2] == 6 && defined_last() == 0);
  }
  EXPECT(count_a() == 1 && count_b() == 11 && count_a() == 2 && count_b() == 12);
}

int completed[5];
int defined_last(void) { return completed[4]; }
#endif
