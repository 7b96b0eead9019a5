// A struct that travels in one integer and one SSE register.
// RUN: %minicc %s -w -o %t && %t
typedef struct { short a; char b; float c, d; } T;
#define INITIALIZER(n) {n, n + 1, n + 2, n + 3}
#define EQUALS(v, n) (v.a == n && v.b == n + 1 && v.c == n + 2 && v.d == n + 3)
#define LAST d
#include "Inputs/matrix.h"
