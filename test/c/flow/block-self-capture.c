// RUN: %verify %s -Wuninitialized
// A block's copy of a variable is made before the variable is given the block.
#include <Block.h>

typedef void (^Block)(void);
void use(int);
int more(void);
void run(Block);
void *start_timer(Block);
void stop_timer(void *);

void initializer(void) {
    Block again = ^{ again(); }; // warning: block captures 'again' before it is initialized
}

void copied(void) {
    Block again = Block_copy(^{ again(); }); // warning: block captures 'again' before it is initialized
}

void first_assignment(void) {
    Block again;
    again = ^{ again(); }; // warning: block captures 'again' before it is initialized
}

void handle(void) {
    void *timer = start_timer(^{ stop_timer(timer); }); // warning: block captures 'timer' before it is initialized
}

void shared(void) {
    __block Block again = ^{ again(); };
    again();
}

void wrapping(Block b) {
    Block inner = b;
    inner = ^{ inner(); };
    inner();
}
