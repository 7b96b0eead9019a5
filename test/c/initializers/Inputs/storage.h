// BOTH declares the object x with static and then with automatic storage, on a
// dirty stack, and checks the condition for each.
#include "../../Inputs/check.h"

static __attribute__((noinline)) void dirty_stack(void) {
  volatile unsigned char junk[16384];
  for (unsigned i = 0; i < sizeof junk; i++) junk[i] = 0xa5;
}

#define AUTOMATIC(condition, ...) { \
    void (^volatile body)(void) = ^{ __VA_ARGS__; EXPECT(condition); }; \
    dirty_stack(); \
    body(); \
  }
#define BOTH(condition, ...) { static __VA_ARGS__; EXPECT(condition); } AUTOMATIC(condition, __VA_ARGS__)

// Whether x consists of exactly these ints, or these bytes.
#define CONSISTS_OF(T, ...) (sizeof x == sizeof(T[]){__VA_ARGS__} && !__builtin_memcmp(&x, (T[]){__VA_ARGS__}, sizeof x))
#define INTS(...) CONSISTS_OF(int, __VA_ARGS__)
#define BYTES(...) CONSISTS_OF(unsigned char, __VA_ARGS__)
