// RUN: not %minicc -fsyntax-only -DFROM_OPTION='missing_three' %s 2>&1 | FileCheck --strict-whitespace --implicit-check-not=note: %s

#define INNER(x) (x + missing_one)
#define OUTER(x) INNER(x) * 2
int nested(void) { return OUTER(1); }
// CHECK:      macros.c:[[@LINE-1]]:27: error: {{.*}}missing_one
// CHECK:      macros.c:[[@LINE-3]]:18: note: expanded from macro 'OUTER'
// CHECK:      macros.c:[[@LINE-5]]:23: note: expanded from macro 'INNER'
// CHECK-NEXT: {{^}}    3 | #define INNER(x) (x + missing_one)
// CHECK-NEXT: {{^}}      |                       ^

// An argument is shown where it is written.
#define SAME(x) x
int argument(void) { return SAME(unknown); }
// CHECK: macros.c:[[@LINE-1]]:34: error: {{.*}}unknown

#define GLUE(a, b) a##b
int pasted(void) { return GLUE(missing_, two); }
// CHECK: macros.c:[[@LINE-1]]:27: error: {{.*}}missing_two
// CHECK: macros.c:[[@LINE-3]]:21: note: expanded from macro 'GLUE'

int option(void) { return FROM_OPTION; }
// CHECK: macros.c:[[@LINE-1]]:27: error: {{.*}}missing_three
// CHECK: <command line>:1:21: note: expanded from macro 'FROM_OPTION'

#define A B
#define B C
#define C D
#define D E
#define E F
#define F G
#define G H
#define H missing_four
int deep(void) { return A; }
// CHECK: macros.c:[[@LINE-1]]:25: error: {{.*}}missing_four
// CHECK: note: expanded from macro 'A'
// CHECK: note: expanded from macro 'B'
// CHECK: note: expanded from macro 'C'
// CHECK: note: expanded from macro 'F' (after 2 more, not shown)
// CHECK: note: expanded from macro 'G'
// CHECK: note: expanded from macro 'H'
