// Under the stack protector, no variable lies between an over-aligned buffer and the guard.
// RUN: %minicc -g -fstack-protector-strong %s -o %t && %t

static int is_below(long *variable, char *buffer) { return (unsigned long)variable < (unsigned long)buffer; }

int main(void) {
  long before = 0;
  _Alignas(64) char buffer[64];
  _Alignas(4096) char page[8];
  long after = 0;
  __builtin_memset(buffer, 1, sizeof buffer);
  __builtin_memset(page, 1, sizeof page);
  if ((unsigned long)buffer % 64 || (unsigned long)page % 4096 || before || after)
    return 1;
  return !(is_below(&before, buffer) && is_below(&after, buffer) && is_below(&after, page));
}
