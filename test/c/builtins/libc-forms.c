// The __builtin_ forms of libc's functions need no declaration.
// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

int main(void) {
  char text[32], *heap = __builtin_malloc(8);
  EXPECT(__builtin_memset(text, 'x', sizeof text) == text && __builtin_memcpy(text, "abcd", OPAQUE(5)) == text);
  EXPECT(__builtin_memmove(text + 1, text, 5) == text + 1 && __builtin_mempcpy(heap, text, 6) == heap + 6);
  EXPECT(__builtin_strlen(heap) == 5 && __builtin_memcmp(heap, "aabcd", 6) == 0 && __builtin_strncmp(heap, "aaz", 3) < 0);
  EXPECT(__builtin_strchr(text, 'b') == text + 2 && __builtin_strrchr(text, 'a') == text + 1 && !__builtin_memchr(text, 'd', 4));
  EXPECT_TEXT(__builtin_strcat(__builtin_strcpy(text, "one"), "two"), "onetwo");
  EXPECT(__builtin_stpcpy(text, "ab") == text + 2 && __builtin_strspn("aab", "a") == 2 && __builtin_strcmp("\xff", "a") > 0);
  EXPECT(__builtin_snprintf(text, sizeof text, "%d %g", 1, 2.5f) == 5 && __builtin_strlen("a\0b") == 1);
  __builtin_bzero(text, 2);
  EXPECT(text[1] == 0 && text[2] == '2' && __builtin_abs(OPAQUE(-3)) == 3 && __builtin_llabs(OPAQUE(-1LL << 40)) == 1LL << 40);
  EXPECT(__builtin_creal(__builtin_conj(1 + 2i)) == 1 && __builtin_cimagf(__builtin_conjf(1 + 2i)) == -2);
  __builtin_free(heap);
}
