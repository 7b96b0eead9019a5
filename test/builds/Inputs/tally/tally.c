#include "tally.h"

#include <Block.h>

tally tally_from(long start) {
  __block long total = start;
  return Block_copy(^(long amount) { return total += amount; });
}

void tally_each(const long *amounts, size_t count, void (^visit)(long)) {
  for (size_t i = 0; i < count; i++) visit(amounts[i]);
}
