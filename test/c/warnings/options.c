// A gate that checks nothing says so, and does not stop the build.
// RUN: %minicc -fsyntax-only -Werror -Werror=thread-safety -Werror=vla -Wthread-safety %s 2>&1 | FileCheck %s
// RUN: %minicc -fsyntax-only -Werror=thread-safety -Wno-unchecked-warning-option %s 2>&1 | FileCheck --allow-empty --check-prefix=QUIET %s
// CHECK: warning: '-Werror=thread-safety' has no effect: minicc does not make this check
// CHECK-NOT: no effect
// QUIET-NOT: no effect

// A pragma turns on a check that no option has, from its place on.
// CHECK-NOT: options.c:[[@LINE+1]]
unsigned before(int i) { return i; }
#pragma GCC diagnostic warning "-Wconversion"
// CHECK: options.c:[[@LINE+1]]:{{.*}}[-Wsign-conversion]
unsigned after(int i) { return i; }
