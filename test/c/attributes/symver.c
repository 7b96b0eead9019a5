// RUN: echo 'V1 { global: answer; limit; local: *; }; V2 { global: answer; } V1;' > %t.map
// RUN: %minicc -O2 -fPIC -shared -DLIBRARY %s -Wl,--version-script=%t.map -o %t.so
// RUN: %minicc %s %t.so -o %t && %t

#ifdef LIBRARY
__attribute__((symver("answer@V1"))) int old_answer(void) { return 1; }
__attribute__((symver("answer@@V2"))) int new_answer(void);
__attribute__((symver("answer@@V2"))) int new_answer(void) { return 2; }
__attribute__((symver("limit@@V1"))) int first_limit = 3;
#else
extern int answer(void), earlier(void), limit;
__asm__(".symver earlier, answer@V1");
int main(void) { return !(earlier() == 1 && answer() == 2 && limit == 3); }
#endif
