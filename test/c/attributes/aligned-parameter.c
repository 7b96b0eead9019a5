// RUN: %minicc %s -o %t && %t
// The aligned attribute applies to the callee's copy of a parameter.
#include "../Inputs/check.h"

static void receive(int number __attribute__((aligned(256)))) {
  EXPECT(__alignof__(number) == 256 && is_aligned(&number, 256));
}

int main(void) { receive(1); }
