// The driver adds libatomic for the sizes that no instruction reaches.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"
#include <stdatomic.h>

#define TEST(count, padded, alignment) { \
    typedef struct { unsigned char bytes[count]; } T; \
    _Static_assert(sizeof(_Atomic T) == padded && _Alignof(_Atomic T) == alignment, "layout"); \
    static _Atomic T global; \
    T one = {{[count - 1] = 1}}, two = {{[count - 1] = 2}}, seen; \
    struct { _Atomic T object; char after; } local = {one, 'a'}; \
    seen = local.object; \
    EXPECT(seen.bytes[count - 1] == 1); \
    seen = global = local.object = two; \
    EXPECT(seen.bytes[count - 1] == 2 && atomic_load(&global).bytes[count - 1] == 2); \
    EXPECT(atomic_exchange(&global, one).bytes[count - 1] == 2); \
    EXPECT(!atomic_compare_exchange_strong(&global, &seen, two) && seen.bytes[count - 1] == 1); \
    EXPECT(atomic_compare_exchange_strong(&global, &seen, two)); \
    atomic_store(&local.object, one); \
    EXPECT(atomic_compare_exchange_strong(&local.object, &one, two) && local.after == 'a'); \
  }

static long double twice(_Atomic long double x) { return x * 2; }

int main(void) {
  TEST(1, 1, 1) TEST(2, 2, 2) TEST(3, 4, 4) TEST(4, 4, 4) TEST(5, 8, 8) TEST(8, 8, 8)
  TEST(9, 16, 16) TEST(16, 16, 16) TEST(17, 17, 1) TEST(100, 100, 1)

  _Atomic long double extended = 1.5L;
  extended += 2, extended++;
  EXPECT(extended == 4.5L && twice(extended) == 9);
  _Atomic __int128 wide = (__int128)1 << 100;
  wide -= 1, wide >>= 90;
  EXPECT(wide == 1023);
  _Atomic _Complex double number = 1 + 2i;
  _Complex double plain = number;
  number = plain * 2;
  plain = number;
  EXPECT(plain == 2 + 4i);
}
