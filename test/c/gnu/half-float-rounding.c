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

int main(void) {
  if (half + half_one - half != EXCESS || folded != EXCESS) return 1;
  if (brain + brain_one - brain != EXCESS || brain_folded != EXCESS) return 2;
  _Float16 total = -2048;
  total += half + half_one;
  if (total != EXCESS) return 3;
  _Complex _Float16 z = half;
  return __real__(z + half_one - z) != EXCESS ? 4 : 0;
}
