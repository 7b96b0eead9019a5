// No control code in a file, a name or an option reaches the terminal.
// RUN: sed 's/ESCAPE/\x1b[2J\x07\xc2\x9b\xe2\x80\xae/' %s > %t.c
// RUN: not %minicc -fsyntax-only %t.c 2> %t.messages
// RUN: FileCheck %s < %t.messages
// RUN: not env LC_ALL=C grep -a '[^ -~]' %t.messages
// RUN: not %minicc -fsyntax-only -fdiagnostics-format=sarif %t.c 2> %t.sarif
// RUN: not env LC_ALL=C grep -a '[^ -~]' %t.sarif
// RUN: FileCheck --check-prefix=SARIF %s < %t.sarif
// SARIF: "uri":"%1B%5B2J%0D.c"

#define BROKEN missing /* ESCAPE */
int a = BROKEN;
// CHECK: note: expanded from macro 'BROKEN'
// CHECK-NEXT: /* <U+001B>[2J<U+0007><U+009B><U+202E> */
#error ESCAPE
// CHECK: error: #error <U+001B>[2J
#pragma message "\033]0;title\a\nforged.c:1:1: error"
// CHECK: warning: <U+001B>]0;title<U+0007><U+000A>forged.c
_Static_assert(0, "\033[31m\377");
// CHECK: error: static assertion failed
#line 1 "\033[2J\r.c"
#include "ESCAPE.h"
// CHECK: <U+001B>[2J<U+000D>.c:1:10: fatal error: '<U+001B>[2J<U+0007><U+009B><U+202E>.h' file not found
