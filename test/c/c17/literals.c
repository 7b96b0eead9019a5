// RUN: %minicc %s -w -std=c17 -o %t && %t
#include "../Inputs/check.h"
#include <stddef.h>
#include <uchar.h>

EXPECT_TYPE(2147483647, int);
EXPECT_TYPE(2147483648, long);
EXPECT_TYPE(0x80000000, unsigned);
EXPECT_TYPE(040000000000, long);
EXPECT_TYPE(0x8000000000000000, unsigned long);
EXPECT_TYPE(4294967296u, unsigned long);
EXPECT_TYPE(1LLu, unsigned long long);
EXPECT_TYPE(0xffffffffffffffffll, unsigned long long);
EXPECT_TYPE(1.f, float);
EXPECT_TYPE(0x.8p1L, long double);
EXPECT_TYPE('a', int);
EXPECT_TYPE(L'a', wchar_t);
EXPECT_TYPE(u'a', char16_t);
EXPECT_TYPE(U'a', char32_t);
EXPECT_TYPE(&u8"é", char (*)[3]);
EXPECT_TYPE(&"a" L"é", wchar_t (*)[3]);
EXPECT_TYPE(&u"\U0001F600", char16_t (*)[3]);
EXPECT_TYPE(&__builtin_choose_expr(1, "\0\00\000\0000", 0), char (*)[6]);

int main(void) <%
  int caf\u00e9<:1:> = <%1%>, π = 3;
  EXPECT(café[0] + π == 4);
  EXPECT('\377' == (char)-1 && '\x7f' == 127 && L'\xffffffff' == -1 && u'\xffff' == 65535 && U'😀' == 0x1f600 && 'ab' == 0x6162);
  EXPECT_TEXT("\a\b\f\n\r\t\v\?\'\"\\", "\7\10\14\12\15\11\13\77\47\42\134");
  EXPECT_TEXT("\u00e9\u20ac" "\x4" "1", "\xc3\xa9\xe2\x82\xac\0041");
  EXPECT_TEXT("??(", "[");
  EXPECT(("é" U"")[0] == 0xe9 && (L"" "\xe9")[0] == 0xe9 && u"😀"[1] == 0xde00);
  EXPECT(017 == 15 && 09.5 == 9.5 && 0x1e + 1 == 31 && 1e+1 == 10 && .5E-0 == 0x1p-1 && 0x1.8p1f == 3);
  // Rounded once, from all of the digits.
  EXPECT(1.00000005960464477539062500001f > 1 && 9007199254740993.0 == 0x1p53 && 9007199254740993.0000001 > 0x1p53);
  EXPECT(4.9406564584124654e-324 == 0x1p-1074 && sizeof __func__ == 5);
%>
