// A byte-order mark, CRLF, Latin-1, a form feed, a space after a backslash and
// no final newline change nothing.
// RUN: /usr/bin/printf '\357\273\277#define A 1 \\ \r\n+ 2\r\n/* \351 */\f\r\nA __LINE__' > %t.c
// RUN: %minicc -E -P -w %t.c | FileCheck %s
// CHECK: 1 + 2 4

// RUN: /usr/bin/printf '\377\376a\000' > %t.utf16.c
// RUN: not %minicc -E %t.utf16.c 2>&1 | FileCheck --check-prefix=UTF16 %s
// UTF16: utf16.c:1:1: fatal error: this file is encoded as UTF-16
