// RUN: not %minicc -E %s -o /dev/null 2>&1 | FileCheck --implicit-check-not=error: --implicit-check-not=warning: %s

#define pair(a, b) a b
pair(1)
// CHECK: messages.c:[[@LINE-1]]:1: error: too few arguments in call of macro 'pair'
// CHECK: messages.c:[[@LINE-3]]:9: note: the macro is defined here

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmacro-redefined"
#define pair 1
#pragma GCC diagnostic pop
#define pair 2
// CHECK: messages.c:[[@LINE-1]]:9: warning: 'pair' macro redefined [-Wmacro-redefined]

#line 100 "grammar.y"
#error stop here
// CHECK: grammar.y:100:2: error: #error stop here
