// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// RUN: %minicc -fsigned-char -DSIGNED_CHAR %s -o %t && %t
#include "../Inputs/check.h"
#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#if defined __x86_64__
enum { wchar_is_signed = 1, list_size = 24, precision = 64 };
#define SIGNED_CHAR 1
#elif defined __aarch64__
enum { wchar_is_signed = 0, list_size = 32, precision = 113 };
#else
enum { wchar_is_signed = 1, list_size = 8, precision = 113 };
#endif

#if ('\377' < 0) != defined SIGNED_CHAR || (CHAR_MIN < 0) != defined SIGNED_CHAR
#error the preprocessor has the wrong sign for char
#endif
#if defined __riscv_v_intrinsic
#error a macro promises a header that is not there
#endif

_Static_assert(((char)-1 < 0) == (CHAR_MIN < 0) && ((wchar_t)-1 < 0) == wchar_is_signed, "");
_Static_assert(sizeof(va_list) == list_size && LDBL_MANT_DIG == precision && _Alignof(max_align_t) == 16, "");

static long double third = 1.0L / 3, next = 1 + 0x1p-100L;

// The C library walks a list that was begun, copied and advanced here.
static char *format(const char *text, ...) {
  static char buffer[100];
  va_list list, copy;
  va_start(list, text);
  va_arg(list, long double);
  va_copy(copy, list);
  va_arg(list, int);
  vsnprintf(buffer, sizeof buffer, text, copy);
  va_end(copy);
  va_end(list);
  return buffer;
}

static _Atomic __int128 wide;
static _Atomic char narrow[2];

int main(void) {
  EXPECT(third == OPAQUE(1.0L) / 3 && (next > 1) == (precision == 113));
  EXPECT_TEXT(format("%d %.18Lf %g %ls", 0.0L, 1, third, 2.5, L"w"), "1 0.333333333333333333 2.5 w");

  wide = -1ul;
  EXPECT(++wide == (__int128)1 << 64 && (wide *= 2) >> 65 == 1 && (narrow[0] -= 1) == (char)-1 && narrow[1] == 0);
}
