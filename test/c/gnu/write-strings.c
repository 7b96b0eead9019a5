// -Wwrite-strings makes a literal's elements const, and __builtin_FILE follows the prefix map as __FILE__ does.
// RUN: %minicc -Wwrite-strings -fmacro-prefix-map=%S=mapped -Werror %s -o %t && %t
// RUN: %verify %s -Wwrite-strings -DWRONG
#include <string.h>
char copy[] = "word";
_Static_assert(_Generic(&L"word"[0], const __WCHAR_TYPE__ *: 1, default: 0), "");
#ifdef WRONG
char *pointer = "word"; // warning: discards qualifiers
#endif
int main(void) { return strcmp(__builtin_FILE(), "mapped/write-strings.c") || strcmp(__builtin_FILE_NAME(), "write-strings.c"); }
