// RUN: %minicc %s -w -o %t && %t
#include "Inputs/storage.h"

struct Entry { char name[3]; char value; };

int main(void) {
  BOTH(BYTES('a', 'b', 0), char x[] = "ab")
  BOTH(BYTES('a', 'b', 0), char x[] = {"a" "b",})
  BOTH(BYTES('a', 'b', 0), char x[] = ("ab"))
  BOTH(BYTES('a', 'b'), char x[2] = "ab")
  BOTH(BYTES('a', 'b'), char x[2] = "abcd")
  BOTH(BYTES('a', 0, 'b', 0, 0, 0), signed char x[6] = "a\0b")
  BOTH(BYTES(0xff, '"', '\\', '\n', 0), const unsigned char x[] = "\xff\"\\\n")
  BOTH(BYTES(0, 0), char x[2] = "")
  BOTH(BYTES(0xc3, 0xa9, 0), char x[] = u8"é")
  BOTH(BYTES('a', 0, 'b', 'c'), char x[][2] = {"a", "bc"})
  BOTH(BYTES('a', 'b', 'c', 1, 'd', 0, 0, 2), struct Entry x[] = {"abc", 1, "d", 2})
  BOTH(BYTES(0, 0, 0, 0, 'a', 0, 0, 5), struct Entry x[] = {[1].name = "a", 5})
  BOTH(BYTES('b', 'z'), char x[] = {"abc"[1], *"z"})
  BOTH(INTS('a', 0x1f600, 0, 0), __WCHAR_TYPE__ x[4] = L"a😀")
  BOTH(INTS('a', 'b'), unsigned x[2] = U"a" "b")
  BOTH(CONSISTS_OF(unsigned short, 0xd83d, 0xde00, 0), unsigned short x[] = u"😀")
  BOTH(x[4] == 'o' && x[5] == 0 && x[4999] == 0, char x[5000] = "hello")
  BOTH(COUNT(x) == 1 && x[0][1] == 'b', const char *x[] = {"ab"})
  AUTOMATIC(BYTES('m', 0), char x[] = "n"; x[0]--)
}
