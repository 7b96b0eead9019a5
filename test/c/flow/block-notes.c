// RUN: %minicc -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: %minicc -fsyntax-only -Werror -Wno-block-lifetime %s
// A message about a block shows the literal, the end of its life, and the fix.
void use(int);

void f(int x, void (^b)(void)) {
    if (x) {
        b = ^{ use(x); };
    }
    b();
}
// CHECK: :[[@LINE-2]]:{{[0-9]+}}: warning: the block in 'b' is used after its scope has ended [-Wblock-lifetime]
// CHECK: :[[@LINE-5]]:13: note: this block is on the stack, because it captures 'x'
// CHECK: :[[@LINE-5]]:5: note: the block's life ends here
// CHECK: note: store Block_copy(...) of it
