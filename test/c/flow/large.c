// RUN: %verify %s -Wuninitialized -Wimplicit-fallthrough
// The checks reach the end of a function with 10,000 else-ifs or 100,000 cases.
#define TEN(x) x x x x x x x x x x
#define TEN_THOUSAND(x) TEN(TEN(TEN(TEN(x))))
void use(int);
int more(void);

int chain(int a, void (^b)(void)) {
    TEN_THOUSAND(if (more()) b = ^{ use(a); }; else) return 0;
    b(); // warning: used after its scope has ended
} // warning: does not return a value in all control paths

#define CASE() case __COUNTER__: x = 1; break;
#define CASES_1() CASE() CASE() CASE() CASE() CASE() CASE() CASE() CASE() CASE() CASE()
#define CASES_2() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1() CASES_1()
#define CASES_3() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2() CASES_2()
#define CASES_4() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3() CASES_3()

void cases(int a) {
    int x;
    switch (a) {
        CASES_4() CASES_4() CASES_4() CASES_4() CASES_4() CASES_4() CASES_4() CASES_4() CASES_4() CASES_4()
    default: break; // warning: whenever switch default is taken
    }
    use(x);
}
