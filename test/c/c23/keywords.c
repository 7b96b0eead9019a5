// RUN: %minicc %s -std=c23 -o %t && %t
#include "../Inputs/check.h"
#include <stdarg.h>
#include <stddef.h>

static_assert(sizeof(bool) == 1);
static_assert(true + true == 2 && !false, "with a message");
EXPECT_TYPE(true, bool);
EXPECT_TYPE(nullptr, nullptr_t);
#if !true || false
#error true and false in a condition
#endif

static thread_local alignas(32) char own;
static int *global = nullptr;
static nullptr_t identity(nullptr_t n) { return n; }

static char *only_variadic(...) {
  va_list rest;
  va_start(rest);
  char *result = va_arg(rest, char *);
  va_end(rest);
  return result;
}

int main() {
  nullptr_t none = nullptr, zero = {};
  int (*function)() = nullptr;
  void (^block)() = nullptr;
  bool converted = nullptr;
  EXPECT(sizeof none == sizeof(void *) && none == zero && none == 0 && !none && !converted && alignof(nullptr_t) == 8);
  EXPECT(global == nullptr && function == none && !block && &own != nullptr && (char *)identity(none) == 0);
  EXPECT_TYPE(true ? nullptr : &own, char *);
  EXPECT_TYPE(function, int (*)(void));
  EXPECT(only_variadic(nullptr) == nullptr && *only_variadic("a") == 'a' && is_aligned(&own, 32));
  if (OPAQUE(false)) unreachable();
}
