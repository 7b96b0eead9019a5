// Formats that are not one literal, and what -Wformat=2 adds.
// RUN: %verify %s -Wformat=2
#include <stdarg.h>
#include <stdio.h>
const char *translate(const char *) __attribute__((format_arg(1)));
static const char fixed[] = "%d";

void mistakes(const char *text, int n) {
  printf(text); // warning: [-Wformat-security]
  printf(translate(text)); // warning: [-Wformat-security]
  printf(translate("%s"), n); // warning: [-Wformat]
  printf(n ? "%d" : "%s", n); // warning: [-Wformat]
  printf("", n); // warning: [-Wformat-zero-length]
  printf("%#d", n); // warning: [-Wformat]
  printf("%.2c", n); // warning: [-Wformat]
}

const char *chosen;
void unknown(int n) { printf(chosen, n); } // warning: [-Wformat-nonliteral]

void relay(const char *format, ...) {
  va_list more;
  va_start(more, format);
  vprintf(format, more); // warning: [-Wmissing-format-attribute]
  va_end(more);
}

__attribute__((format(printf, 1, 0))) void declared(const char *format, va_list more) { vprintf(format, more); }

void meant(int n, va_list more) {
  printf(fixed, n);
  printf(&"--------"[sizeof n]);
  printf(n ? "%d items" : "none", n);
  printf(translate("%#x %+d %05d"), n, n, n);
  vprintf("%d %s", more);
}
