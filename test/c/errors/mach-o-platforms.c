// RUN: %verify %s --target=arm64-apple-macos13

// A misspelt system would be taken for another, and so leave a use unguarded.
void fresh(void) __attribute__((availability(macOs, introduced = 14))); // warning: unknown platform 'macOs'
void others(void) __attribute__((availability(macCatalyst, introduced = 14), availability(ios_app_extension, unavailable)));

void guards(void) {
  if (__builtin_available(mac 14, *)) fresh();              // error: unknown platform 'mac'
  if (__builtin_available(macOS 14, macosx 15, *)) fresh(); // error: already has a version for 'macosx'
  if (__builtin_available(iOS 17, visionOS 1, macOSApplicationExtension 14, macOS 14, *)) fresh();
}

// No library has their arithmetic.
typedef float Quadruple __attribute__((mode(TF)));         // error: machine mode 'TF' is not supported
typedef _Complex float Extended __attribute__((mode(XC))); // error: machine mode 'XC' is not supported

#if __has_attribute(symver)
#error a program would go on to use it
#endif

#pragma mark - What's in a "heading is not C
#pragma mark /* but a comment
                goes on */

// Only the loader knows whether a weak import is there.
int imported(void) __attribute__((weak_import));
_Bool isThere = imported; // error: not a compile-time constant
int isAbsent = !imported; // error: not a compile-time constant
