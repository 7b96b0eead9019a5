// Three bytes, fewer than the register that carries them, read through a bit-field.
// RUN: %minicc %s -w -o %t && %t
typedef struct { char a, b; signed char c : 5; } T;
#define INITIALIZER(n) {n, n + 1, -n}
#define EQUALS(v, n) (v.a == n && v.b == n + 1 && v.c == -n)
#define LAST c
#include "Inputs/matrix.h"
