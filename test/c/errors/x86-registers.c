// REQUIRES: x86_64
// RUN: %verify %s
void any_of_the_stack(float x) { __asm__("fabs" : "+f"(x)); }             // error: invalid output constraint
__attribute__((target("no-sse"))) int twice(double x) { return x * 2; } // error: cannot turn off 'sse'
__attribute__((target("no-sse"))) int whole(int x) { return x * 2; }
