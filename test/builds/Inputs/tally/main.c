#include "tally.h"

#include <Block.h>
#include <stdio.h>

int main(void) {
  static const long amounts[] = {3, 9, 20};
  tally add = tally_from(10);
  __block long total = 0;
  tally_each(amounts, 3, ^(long amount) { total = add(amount); });
  Block_release(add);
  printf("minicc %s counts %ld\n", __minicc_version__, total);
  return total != 42;
}
