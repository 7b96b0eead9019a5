// What only the back end can find is reported at its place in the C.
// RUN: %minicc -O2 -c %s -o %t.o 2>&1 | count 0
// RUN: not %minicc -O2 -c -DERRORS %s -o %t.o 2>&1 | FileCheck --check-prefix=ERRORS --implicit-check-not=stdin %s
// RUN: not %minicc -c -DTEXT %s -o %t.o 2>&1 | FileCheck --check-prefix=TEXT --implicit-check-not="inline asm>" %s
// RUN: %minicc -O2 -c -DWARNS %s -o %t.o 2>&1 | FileCheck --check-prefix=WARNS %s
// RUN: %minicc -O2 -c -DWARNS -Wno-attribute-warning %s -o %t.o 2>&1 | count 0
// RUN: rm %t.o && not %minicc -O2 -c -DWARNS -Werror %s -o %t.o && not test -e %t.o
__attribute__((error("never \"this\""))) void banned(void);
__attribute__((warning("rather not"))) void frowned(void);
static inline void guard(int n) {
    // ERRORS-DAG: back-end.c:[[@LINE+1]]:17: error: call to {{'?}}banned{{'?}} declared with 'error' attribute: never "this"
    if (n == 1) banned();
    // WARNS: back-end.c:[[@LINE+1]]:17: warning: call to {{.*}} rather not [-Wattribute-warning]
    if (n == 2) frowned();
}

void f(int n) {
    guard(0);
#ifdef WARNS
    guard(2);
#endif
#ifdef ERRORS
    guard(1);
    // ERRORS-DAG: back-end.c:[[@LINE+1]]:5: error: {{.*}}constraint 'i'
    __asm__("" : : "i"(n));
#endif
#ifdef TEXT
    // TEXT-DAG: back-end.c:[[@LINE+3]]:{{.*}}error:
    __asm__("nop\nnop\n"
            "nop\n"
            "nop\nwrong");
#endif
}

#ifdef TEXT
// TEXT-DAG: back-end.c:[[@LINE+1]]:{{.*}}error:
__asm__("also_wrong");
#endif
