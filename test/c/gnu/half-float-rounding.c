// RUN: %minicc %s -DEXCESS=1 -o %t && %t
// RUN: %minicc %s -DEXCESS=0 -fexcess-precision=16 -o %t && %t
// RUN: %minicc %s -DEXCESS=0 -fexcess-precision=16 -O2 -o %t && %t
// RUN: %minicc %s -DEXCESS=1 -fexcess-precision=16 -fexcess-precision=standard -o %t && %t
// REQUIRES: x86_64

// Each sum needs one bit more than its type has, so the 1 survives only in float.
volatile _Float16 half = 2048, half_one = 1;
volatile __bf16 brain = 256, brain_one = 1;
_Float16 folded = (_Float16)2048 + (_Float16)1 - (_Float16)2048;
__bf16 brain_folded = (__bf16)256 + (__bf16)1 - (__bf16)256;

typedef _Float16 halves __attribute__((vector_size(16)));
typedef __bf16 brains __attribute__((vector_size(16)));
halves folded_lanes = (halves){2048} + (halves){1} - (halves){2048};

static int keeps_lanes(void) {
  halves big = {half}, one = {half_one}, total = -big;
#ifndef __OPTIMIZE__ // LLVM would move a lane with a function that libgcc 12 lacks
  brains brain_big = {brain}, brain_small = {brain_one};
  if ((brain_big + brain_small - brain_big)[0] != EXCESS) return 0;
#endif
  total += big + one;
  return (big + one - big)[0] == EXCESS && (-(big + half_one) + big)[0] == -EXCESS && total[0] == EXCESS &&
         ((halves)(big + one) - big)[0] == 0 && (big + one == big)[0] && folded_lanes[0] == EXCESS;
}

int main(void) {
  if (!keeps_lanes()) return 5;
  if (half + half_one - half != EXCESS || folded != EXCESS) return 1;
  if (brain + brain_one - brain != EXCESS || brain_folded != EXCESS) return 2;
  _Float16 total = -2048;
  total += half + half_one;
  if (total != EXCESS) return 3;
  _Complex _Float16 z = half;
  return __real__(z + half_one - z) != EXCESS ? 4 : 0;
}
