// The buffer may be in the frame that the jump abandons.
// REQUIRES: x86_64
// RUN: %minicc %s -o %t && %t
__attribute__((noinline)) static void jump(void **original) {
  void *copy[5];
  __builtin_memcpy(copy, original, sizeof copy);
  __builtin_longjmp(copy, 1);
}

int main(void) {
  void *buffer[5];
  if (__builtin_setjmp(buffer)) return 0;
  jump(buffer);
  return 1;
}
