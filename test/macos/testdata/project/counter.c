#include <Block.h>

int (^make_counter(int step))(void) {
  __block int total = 0;
  return Block_copy(^{ return total += step; });
}
