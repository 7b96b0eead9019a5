// Looking at a constant does not change it.
// RUN: %minicc -w -S -emit-llvm %s -o %t.quiet.ll
// RUN: %minicc -Weverything -S -emit-llvm %s -o %t.loud.ll
// RUN: cmp %t.quiet.ll %t.loud.ll
// RUN: %minicc %s -o %t && %t

int main(void) {
  long narrowed = (__int128)-5;
  __int128 widened = -5wb;
  double rounded = -((__int128)1 << 100);
  __int128 other = -((_BitInt(100))7);
  return !(narrowed == -5 && widened == -5 && rounded == -0x1p100 && other == -7 && narrowed < (__int128)-4);
}
