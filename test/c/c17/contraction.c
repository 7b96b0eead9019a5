// A product is fused only with a sum in its own expression, and keeps its sign.
// RUN: %minicc -O2 %if x86_64 %{ -mfma %} %s -o %t && %t
#include <assert.h>
#define APART __attribute__((noinline)) static double
APART statements(double a, double b, double c, double d) {
    double t = a * b - 0.0;
    return t + c * d;
}
APART less(double a, double b, double c) { return a * b - c; }
APART from(double a, double b, double c) { return c - a * b; }
APART update(double a, double b, double c) { return c -= a * b; }
APART both(double a, double b, double c) { return a * b - c * (c * a + b); }
APART kept(double a, double b, double *t) { return (*t = a * b) + a * a; }

int main(void) {
    volatile double tenth = 0.1, two = 2;
    double t;
    assert(statements(tenth, 10, -1, 1) == 0);
    assert(less(tenth, 10, 1) == 0x1p-54 && from(tenth, 10, 1) == -0x1p-54 && update(tenth, 10, 1) == -0x1p-54);
    assert(both(two, 3, 4) == -38 && kept(two, 3, &t) == 10 && t == 6);
}
