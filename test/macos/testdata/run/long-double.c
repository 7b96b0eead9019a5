#include <complex.h>
#include <float.h>
#include "../../../c/Inputs/check.h"

int main(void) {
  volatile long double third = 1.0L / 3;
  volatile double narrow = third;
#ifdef __arm64__
  EXPECT(narrow == third && sizeof third == 8 && LDBL_MANT_DIG == 53 && LDBL_MAX == DBL_MAX);
#else
  EXPECT(narrow != third && sizeof third == 16);
#endif
  EXPECT_TYPE(third + narrow, long double);
  EXPECT(__builtin_fabsl(-third) == third && __builtin_copysignl(third, -1) == -third && __builtin_signbitl(-third));
  EXPECT(__builtin_isnan(__builtin_nanl("")) && __builtin_isinf(third * __builtin_infl()) && __builtin_isnormal(third));
  volatile long double _Complex z = 3 + 4 * I;
  double _Complex square = z * z;
  EXPECT(square == -7 + 24 * I && square / z == z);
  _Atomic long double total = 1;
  total += 2;
  EXPECT(total == 3 && (__int128)total == 3);
}
