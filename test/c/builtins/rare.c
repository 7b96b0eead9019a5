// RUN: %minicc -Wall -Werror %s -o %t -lm && %t
// RUN: %minicc -O2 %s -o %t -lm && %t
// RUN: %clang %s -o %t -lm && %t
#include "../Inputs/check.h"

#define CLASSES(suffix, least_normal, least) { \
    _Static_assert(__builtin_issignaling(__builtin_nans##suffix("")), ""); \
    _Static_assert(!__builtin_issignaling(__builtin_nan##suffix("1")), ""); \
    static volatile __typeof__(least) values[] = { \
        __builtin_nans##suffix("1"), __builtin_nan##suffix(""), -__builtin_inf##suffix(), -least_normal, -least, \
        -(least - least), 0, least, least_normal, __builtin_inf##suffix(), -__builtin_nans##suffix("")}; \
    for (int i = 0; i < 11; i++) { \
      EXPECT(__builtin_issignaling(values[i]) == (i % 10 == 0)); \
      EXPECT(__builtin_isfpclass(values[i], 0x155) == (i % 2 == 0)); \
      EXPECT(__builtin_isfpclass(values[i], 0x0cc) == (i % 10 & 2) / 2); \
      EXPECT(__builtin_isfpclass(values[i], 0x0f0) == (i % 10 & 4) / 4); \
      EXPECT(__builtin_isfpclass(values[i], 0x300) == (i % 10 >= 8)); \
    } \
  }

typedef int ints __attribute__((vector_size(16)));
struct halves { short low, high; };

int main(void) {
  _Static_assert(__builtin_isfpclass(-0.0, __FPCLASS_NEGZERO | __FPCLASS_QNAN), "");
  CLASSES(f, __FLT_MIN__, __FLT_DENORM_MIN__)
  CLASSES(, __DBL_MIN__, __DBL_DENORM_MIN__)
  CLASSES(l, __LDBL_MIN__, __LDBL_DENORM_MIN__)

  static const unsigned one = __builtin_bit_cast(unsigned, 1.0f);
  EXPECT(one == 0x3f800000 && __builtin_bit_cast(double, OPAQUE(1ul << 62)) == 2);
  char letters[4] = "abcd";
  EXPECT(__builtin_bit_cast(struct halves, OPAQUE(0x20001)).high == 2 && __builtin_bit_cast(int, letters) == 0x64636261);
  EXPECT(__builtin_vectorelements(ints) == 4 && __builtin_vectorelements((ints){0}) == 4);
  EXPECT(__builtin_bswapg((short)0x1280) == (short)0x8012 && __builtin_bswapg(OPAQUE((__int128)1)) == (__int128)1 << 120);
  EXPECT(__builtin_char_memchr(letters, 'c', 4) == letters + 2 && __builtin_annotation(OPAQUE(7), "seven") == 7);

  int lowest = -1;
  EXPECT(__sync_fetch_and_umin((unsigned *)&lowest, 5) == -1u && __sync_fetch_and_umax((unsigned *)&lowest, -2u) == 5);
  EXPECT(lowest == -2);

  ints vector;
  double number;
  __builtin_nontemporal_store(((ints){1, 2, 3, 4}), &vector);
  __builtin_nontemporal_store(OPAQUE(3), &number);
  EXPECT(__builtin_nontemporal_load(&vector)[2] == __builtin_nontemporal_load(&number));
  __builtin_assume_separate_storage(&vector, &number);
  EXPECT(__builtin_eh_return_data_regno(1) == __builtin_eh_return_data_regno(0) + 1);
  EXPECT((char *)__builtin_stack_address() <= letters);
}
