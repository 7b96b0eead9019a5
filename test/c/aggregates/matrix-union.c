// An over-aligned union, initialized through a member that is not its first.
// RUN: %minicc %s -w -o %t && %t
typedef union { char small; _Alignas(32) struct { long double a; int b; } large; } T;
#define INITIALIZER(n) {.large = {n, n + 1}}
#define EQUALS(v, n) (v.large.a == n && v.large.b == n + 1)
#define LAST large.b
#include "Inputs/matrix.h"
