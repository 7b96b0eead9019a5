// Numbered arguments, lengths and flags that do not suit, and scanf's own forms.
// RUN: %verify %s
#include <stdarg.h>
#include <stdio.h>

void mistakes(int n, char *s, void *any, double d, const int *fixed, va_list list) {
  char buffer[8];
  printf("%2$s %1$d", n, n); // warning: specifies type 'char *' but the argument has type 'int'
  printf("%1$*2$d", n, d); // warning: specifies type 'int' but the argument has type 'double'
  printf("%1$d %d", n, n); // warning: cannot mix positional and non-positional
  vprintf("%d %1$d", list); // warning: cannot mix positional and non-positional
  printf("%3$d", n, n); // warning: position '3' exceeds the number of data arguments (2)
  printf("%0$d", n); // warning: start counting at 1
  printf("%s", any); // warning: but the argument has type 'void *'
  printf("a\0%d", n); // warning: within the string body
  printf((char *)L"a"); // warning: should not be a wide string
  printf("%hs", s); // warning: length modifier 'h'
  printf("%llf", d); // warning: length modifier 'll'
  printf("%-05d", n); // warning: flag '0' is ignored when flag '-' is present
  printf("%+ d", n); // warning: flag ' ' is ignored when flag '+' is present
  scanf("%7s", &buffer); // warning: but the argument has type 'char (*)[8]'
  scanf("%[a", s); // warning: no closing ']'
  scanf("%0d", &n); // warning: zero field width
  scanf("%ms", s); // warning: specifies type 'char **'
  scanf("%d", any); // warning: but the argument has type 'void *'
  scanf("%d", fixed); // warning: but the argument has type 'const int *'
}

void correct(int n, char *s, const unsigned char *bytes, const char **name, double d, va_list list) {
  printf("%2$s %1$d %2$s %%", n, s);
  printf("%3$*1$.*2$f %m", n, n, d);
  printf(n ? "%1$d" : "%d", n);
  vprintf("%2$d %1$s", list);
  printf("%05d %-5d %+d $%d$ %s %lf", n, n, n, n, bytes, d);
  scanf("%2$d %*d %1$ms", &s, &n);
  scanf("%02d %9m[^]] %[]a] %p", &n, &s, s, name);
}
