// RUN: %minicc %s -std=c23 -o %t && %t
#include "../Inputs/check.h"

enum Byte : unsigned char;
struct Holder { enum Byte byte; enum Byte bits : 2; };
enum Byte : unsigned char { low, high = 255 };
typedef long Long;
enum Wide : Long { negative = -1, large = 1L << 40, larger };
enum Flag : bool { off, on };
enum : short { anonymous = -2 };
enum Grows { fits = 2147483647, outgrows };
enum Mixed { minus = -1, big = 0xffffffffu };

EXPECT_TYPE(high, unsigned char);
EXPECT_TYPE(+high, int);
EXPECT_TYPE(negative, long);
EXPECT_TYPE(anonymous, short);
static_assert(sizeof(struct Holder) == 2 && sizeof(enum Flag) == 1 && larger == (1L << 40) + 1);
static_assert(outgrows == 2147483648 && sizeof(enum Mixed) == 8 && sizeof minus == 8);

int main() {
  enum Byte byte = high;
  enum Flag flag = OPAQUE(2);
  EXPECT(++byte == low && (struct Holder){.bits = 3}.bits == 3);
  // It converts as its underlying type does (C23 6.7.3.3). clang 22 truncates.
  EXPECT(flag == on);
}
