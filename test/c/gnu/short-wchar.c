// RUN: %minicc -fshort-wchar -Werror %s -o %t && %t
// RUN: %minicc -fshort-wchar -O2 %s -o %t && %t

#include <stddef.h>
#include <stdint.h>

_Static_assert(_Generic(L'a', unsigned short: 1) && _Generic((wchar_t)0, unsigned short: 1), "");
_Static_assert(WCHAR_MAX == 65535 && WCHAR_MIN == 0 && L'\xffff' == 65535, "");
#if L'\xffff' < 0
#error
#endif

static const wchar_t text[] = "a" L"\u20ac\U0001F600";
_Static_assert(sizeof text == 10, "");

int main(void) { return !(text[0] == 'a' && text[1] == 0x20ac && text[2] == 0xd83d && text[3] == 0xde00 && !text[4]); }
