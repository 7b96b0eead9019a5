// __builtin_available, with minicc's own support for it and a kernel of this test's.
#include "../../../../runtime/macos/available.c"

static const char *product = "14.2.1";

int sysctlbyname(const char *name, void *text, __SIZE_TYPE__ *size, void *replacement, __SIZE_TYPE__ length) {
  const char *answer = __builtin_strcmp(name, "kern.osrelease") == 0 ? "16.7.0" : product;
  if (!answer) return -1;
  __builtin_strcpy(text, answer);
  return 0;
}

int main(void) {
  if (!__builtin_available(macOS 12, *) || !__builtin_available(macOS 14.2.1, iOS 99, *)) return 1;
  if (__builtin_available(macOS 14.3, *) || __builtin_available(macOS 15, *)) return 2;
  if (!__builtin_available(iOS 99, *)) return 3;
  product = "26";
  if (running_version() != 260000) return 4;
  product = 0;
  return running_version() != 101200;
}
