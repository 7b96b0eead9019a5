// RUN: %verify %s --target=arm64-apple-macos13
// RUN: %minicc -Werror -fsyntax-only %s
#define MACOS(...) __attribute__((availability(macos, __VA_ARGS__)))

void always(void) MACOS(introduced = 10.4, deprecated = 100000), soon(void) MACOS(introduced = 10.4, deprecated = 13.1);
void elsewhere(void) __attribute__((availability(ios, unavailable), availability(swift, unavailable, message = "no")));
void newer(void) MACOS(introduced = 14), newest(void) MACOS(introduced = 15.2);
void old(void) MACOS(introduced = 10.4, deprecated = 13, message = "use " "another", replacement = "another");
void gone(void) MACOS(obsoleted = 12), never(void) MACOS(unavailable), barred(void) MACOS(strict, introduced = 14);

#pragma clang attribute push(MACOS(introduced = 14), apply_to = any(record, enum, type_alias, field, function, objc_method))
typedef int handle;
enum mode { fast };
struct settings { handle h; };
#pragma clang attribute pop

// A declaration that is as new itself may use them, wherever it says so.
handle open_handle(struct settings *) MACOS(introduced = 14);
handle open_handle(struct settings *s) { return newer(), ^{ return s->h + fast; }(); }
typedef int removed MACOS(unavailable);
void take(removed) MACOS(unavailable);
void close_handle(handle); // warning: 'handle' is only available on macOS 14.0 or newer

int use(int flag) {
  always(), soon(), elsewhere();
  old();    // warning: 'old' is deprecated: first deprecated in macOS 13.0 - use another
  gone();   // error: obsoleted in macOS 12.0
  never();  // error: not available on macOS
  barred(); // error: introduced in macOS 14.0
  newer();  // warning: put it under if (__builtin_available(macOS 14.0, *))
  if (__builtin_available(macOS 14, iOS 17, *)) {
    newer();
    newest(); // warning: only available on macOS 15.2
    if (__builtin_available(macOS 15.2, *)) ^{ newest(); }();
  } else if (flag) {
    newer(); // warning: only available on macOS 14.0
  }
  if (!__builtin_available(macOS 14, *))
    newer(); // warning: only available on macOS 14.0
  else
    newer();
  if (flag && __builtin_available(macOS 14, *)) // warning: guards nothing here
    newer();                                    // warning: only available on macOS 14.0
  return fast;                                  // warning: 'fast' is only available
}

// Core Foundation names an enumeration in a typedef before it defines it.
# 1 "framework.h" 1 3
#define CF_ENUM(type, name) enum name : type name; enum name : type
# 50 "availability.c" 2
typedef CF_ENUM(long, Order) { before = -1 };
_Static_assert(sizeof(Order) == sizeof(long), "");
