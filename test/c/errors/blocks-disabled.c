// RUN: %verify %s -fno-blocks
#if defined __BLOCKS__ || __has_extension(blocks)
#error blocks are announced
#endif
void (^pointer)(void);        // error: blocks
void literal(void) { ^{}(); } // error: blocks
