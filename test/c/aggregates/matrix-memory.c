// A struct that travels in memory, read through an array member.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
typedef struct { long a; int b[5]; } T;
#define INITIALIZER(n) {n, {n + 1, [4] = n + 2}}
#define EQUALS(v, n) (v.a == n && v.b[0] == n + 1 && v.b[2] == 0 && v.b[4] == n + 2)
#define LAST b[4]
#include "Inputs/matrix.h"
