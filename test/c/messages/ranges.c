// A warning that is held back to the end of its function underlines its own operands, and an attribute's is at its name.
// RUN: %minicc -fsyntax-only -Wsign-compare %s 2>&1 | FileCheck %s --strict-whitespace

int less(int a, unsigned b) {
// CHECK:      {{^}}    6 |     a == 1;
    a == 1;
// CHECK-NEXT: {{^}}      |     ~~^~~~{{$}}
// CHECK:      {{^}}    9 |     return a < b;
    return a < b;
// CHECK-NEXT: {{^}}      |            ~ ^ ~{{$}}
}

// CHECK: ranges.c:[[@LINE+1]]:16: warning: unknown attribute
__attribute__((nonsense)) int variable;
