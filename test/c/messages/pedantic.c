// RUN: %verify %s -std=gnu17 -pedantic -Wno-#warnings -Wno-include-next-outside-header
// RUN: %minicc -fsyntax-only -std=gnu23 -Werror -Wno-#warnings -Wno-include-next-outside-header %s

#warning careful // warning: #warning is a C23 extension [-Wpedantic]
#ident "version" // warning: #ident is a language extension [-Wpedantic]
#include_next <stddef.h> // warning: [-Wgnu-include-next]
#import <stdbool.h> // warning: [-Wimport-preprocessor-directive-pedantic]
#if 0
#elifdef A // warning: #elifdef is a C23 extension [-Wc23-extensions]
#endif

#define NAMED(rest...) rest // warning: named variadic macros are a GNU extension [-Wvariadic-macros]
#define FIXED __VA_ARGS__ // warning: __VA_ARGS__ can only appear
#define FIRST(a, ...) a
#define LIST(a, ...) a, ##__VA_ARGS__
int FIRST(one); // warning: [-Wvariadic-macro-arguments-omitted]
int LIST(two); // warning: [-Wgnu-zero-variadic-macro-arguments]
int FIRST(three, 3), FIRST(four,
#undef FIXED // warning: [-Wembedded-directive]
);

#define HAS() defined(A)
#if HAS() // warning: [-Wexpansion-to-defined]
#elif '\e' == 0 // warning: non-standard escape character '\e' [-Wpedantic]
#elif '\x{41}' == 0 // warning: [-Wdelimited-escape-sequence-extension]
#endif

# 29 // warning: [-Wgnu-line-marker]
#line 0 // warning: [-Wgnu-zero-line-directive]
