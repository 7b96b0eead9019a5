// RUN: %verify %s
// Block_release is for copies, and a copy is of use only if it is kept.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
Block global;

void literal_released(int x) {
    Block_release(^{ use(x); }); // warning: releasing a block that lives on the stack
}

void local_released(int x) {
    Block b = ^{ use(x); };
    Block_release(b); // warning: releasing a block that lives on the stack
}

void original_released(int x) {
    Block b = ^{ use(x); }, copy = Block_copy(b);
    copy();
    Block_release(b); // warning: releasing a block that lives on the stack
}

void copy_dropped(int x) {
    Block b = ^{ use(x); };
    Block_copy(b); // warning: the result of Block_copy is dropped
    (void)Block_copy(b); // warning: the result of Block_copy is dropped
    Block_copy(^{ use(x); }); // warning: the result of Block_copy is dropped
}

void parameter_dropped(Block b) {
    Block_copy(b); // warning: the result of Block_copy is dropped
    global = b;
}
