// RUN: %verify %s --target=arm64-apple-macos13
int target(void) { return 0; }
int other(void) __attribute__((alias("target")));       // error: 'alias' attribute is not supported on macOS
int versioned(void) __attribute__((symver("f@V1")));    // error: symbols have no versions
static int reference(void) __attribute__((weakref, alias("target")));

int a __attribute__((section(".data")));                      // error: needs a segment and a section
int b __attribute__((section("__DATA,__seventeen_chars")));   // error: 16 characters at most
int c __attribute__((section("__DATA,__c,odd")));             // error: its type is unknown
int d __attribute__((section("__DATA,__d,regular,odd")));     // error: unknown attribute
int e __attribute__((section("__DATA,__e,regular,none,4")));  // error: only symbol_stubs has a size
int f __attribute__((section("__DATA,__f,regular,no_dead_strip+live_support")));
int g __attribute__((visibility("protected")));               // warning: no protected visibility

#pragma options align=mac68k // error: is not supported

void bad(void) __attribute__((availability(macos, introduced = 10.x))); // error: expected a version
void odd(void) __attribute__((availability(macos, invented = 10)));     // error: not an availability stage

void use(const char *text) {
  __builtin___CFStringMakeConstantString(text);   // error: not a string constant
  __builtin___CFStringMakeConstantString("\xff"); // error: not valid UTF-8
  __builtin_os_log_format_buffer_size(text);      // error: not a string constant
  __builtin_os_log_format_buffer_size("%*d", 1);  // error: more conversions than there are arguments
  __builtin_os_log_format(0, "%n", text);         // error: '%n' is not one of its conversions
  __builtin_os_log_format(0, "%P", text);         // error: needs a precision
  __builtin_thread_pointer();                     // error: not supported for the current target
  __builtin_cpu_supports("sve");                  // error: not supported for the current target
  if (__builtin_available(macOS 12)) {}           // error: must end in '*'
}
