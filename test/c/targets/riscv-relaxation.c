// The address of a function survives the linker's shrinking of the code before it, with an old back end too.
// REQUIRES: riscv64
// RUN: env MINICC_CLANG=%oldest_clang %minicc %s -o %t && %t
#include "../Inputs/check.h"

static void aligned_function(void);

int main(void) { EXPECT(is_aligned(aligned_function, 256)); }

__attribute__((aligned(256))) static void aligned_function(void) {}
