// RUN: %minicc -fsyntax-only %s 2>&1 | FileCheck --strict-whitespace --implicit-check-not=warning: %s

const char *path = "\a\b\f\n\r\t\v\?\'\"\\q\0\x41\u00e9\e\("
                   "C:\dir\sub";
// CHECK:      escapes.c:[[@LINE-1]]:23: warning: unknown escape sequence '\d' [-Wunknown-escape-sequence]
// CHECK-NEXT: {{^}}    4 |                    "C:\dir\sub";
// CHECK-NEXT: {{^}}      |                       ^
// CHECK-NEXT: {{^}}      |                       \\

#define DOT '\.'
_Static_assert(DOT == '.', "it stands for the character");
// CHECK: escapes.c:[[@LINE-1]]:16: warning: unknown escape sequence '\.'
// CHECK: note: expanded from macro 'DOT'

// RUN: echo 'char *s = "\N{DIGIT ONE}";' | not %minicc -fsyntax-only -x c - 2>&1 | FileCheck --check-prefix=NAMED %s
// NAMED: error: named escape sequences are not supported
