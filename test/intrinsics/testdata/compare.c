/* Calls two compilers' code for each intrinsic on the same values, and prints the first difference of each. */
#include "compare.h"
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Alignas(64) char arguments[MOST_ARGUMENTS][SLOT], results[2][SLOT], memories[2][MEMORY], filled[MEMORY];
static uint64_t state;
static const struct Check *check;

static uint64_t random_bits(void) {
  uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

static int size_of(char lane) { return lane == 'b' ? 1 : strchr("wh", lane) ? 2 : strchr("df", lane) ? 4 : 8; }
static int fraction_of(char lane) { return lane == 'h' ? 10 : lane == 'f' ? 23 : lane == 'g' ? 52 : 0; }

static uint64_t infinity(char lane) {
  return ((1ull << (8 * size_of(lane) - 1)) - 1) >> fraction_of(lane) << fraction_of(lane);
}

/* Zeros, subnormals, infinities, NaNs, ties, and the powers of two at which conversions overflow. */
static uint64_t edge_float(char lane) {
  int fraction = fraction_of(lane);
  uint64_t top = infinity(lane) >> fraction, bias = top / 2, half = 1ull << (fraction - 1);
  uint64_t exponents[] = {0, 0, 1, bias - 1, bias, bias + 1, bias + 7, bias + 15, bias + 16, bias + fraction,
                          bias + 31, bias + 32, bias + 63, bias + 64, top - 1, top, top};
  uint64_t fractions[] = {0, 0, 0, 1, half, half / 2, half + 1, 2 * half - 1};
  uint64_t exponent = exponents[random_bits() % (sizeof exponents / sizeof *exponents)] & top;
  return random_bits() << (8 * size_of(lane) - 1) | exponent << fraction | fractions[random_bits() % 8];
}

static uint64_t modest_float(char lane) {
  int fraction = fraction_of(lane);
  uint64_t exponent = (infinity(lane) >> fraction) / 2 - 4 + random_bits() % 16;
  return random_bits() << (8 * size_of(lane) - 1) | exponent << fraction | random_bits() >> (64 - fraction);
}

/* Near a power of two, of either sign: the ends of every narrower type. */
static uint64_t edge_integer(char lane) {
  int bits = 8 << random_bits() % 4;
  if (bits > 8 * size_of(lane))
    bits = 8 * size_of(lane);
  uint64_t near = (1ull << (bits - 1) << random_bits() % 2) * (random_bits() % 4 != 0) + random_bits() % 3 - 1;
  return random_bits() % 2 ? near : -near;
}

enum Style { RANDOM, EDGE, SMALL, MIXED, COUNT, STYLES };

static void fill(char *to, int size, char lane) {
  enum Style style = random_bits() % STYLES;
  if (style == COUNT && !fraction_of(lane))
    lane = 'q'; /* some shifts take a whole word as their count */
  for (int at = 0; at < size; at += size_of(lane)) {
    enum Style here = style == MIXED ? random_bits() % MIXED : style;
    uint64_t bits = random_bits();
    if (here == EDGE)
      bits = fraction_of(lane) ? edge_float(lane) : edge_integer(lane);
    else if (here != RANDOM && fraction_of(lane))
      bits = modest_float(lane);
    else if (here != RANDOM)
      bits = bits % (8 * size_of(lane) + 4) * (here == SMALL && bits >> 62 == 0 ? -1 : 1);
    memcpy(to + at, &bits, size_of(lane));
  }
}

static void fill_arguments(void) {
  for (int i = 0; check->lanes[i + 1]; i++) {
    char lane = check->lanes[i + 1];
    fill(arguments[i], 64, lane);
    if (i > 0 && random_bits() % 4 == 0) /* so that comparisons find equal lanes */
      for (int at = 0, all = random_bits() % 2; at < 64; at += size_of(lane))
        if (all || random_bits() % 2)
          memcpy(arguments[i] + at, arguments[i - 1] + at, size_of(lane));
  }
  if (check->memory)
    fill(filled + MEMORY / 2 - 256, 512, check->memory);
}

/* Which NaN comes of two is left open, since an optimiser may swap the operands. */
static int results_agree(void) {
  char lane = check->lanes[0];
  uint64_t magnitude = (1ull << (8 * size_of(lane) - 1)) - 1;
  for (int at = 0; at < check->defined; at += size_of(lane)) {
    uint64_t want = 0, got = 0;
    memcpy(&want, results[0] + at, size_of(lane));
    memcpy(&got, results[1] + at, size_of(lane));
    if (want != got && !(fraction_of(lane) && (want & magnitude) > infinity(lane) && (got & magnitude) > infinity(lane)))
      return 0;
  }
  return 1;
}

static void show(const char *label, const char *bytes, int size, char lane) {
  printf("  %-8s", label);
  for (int at = 0; at < size; at += size_of(lane)) {
    unsigned long long bits = 0;
    memcpy(&bits, bytes + at, size_of(lane));
    printf(" %0*llx", 2 * size_of(lane), bits);
  }
  printf("\n");
}

static int agrees(int choice) {
  Caller *callers[] = {check->reference, check->ours};
  fill_arguments();
  for (int side = 0; side < 2; side++) {
    memset(results[side], 0, SLOT);
    if (check->memory)
      memcpy(memories[side], filled, MEMORY);
    callers[side](arguments[0], results[side], memories[side] + MEMORY / 2, choice);
  }
  int same_memory = !check->memory || !memcmp(memories[0], memories[1], MEMORY);
  if (same_memory && results_agree())
    return 1;
  printf("%s differs in %s, with choice %d\n", check->name, same_memory ? "its result" : "memory", choice);
  for (int i = 0; check->lanes[i + 1]; i++)
    show("argument", arguments[i], check->defined > 16 ? 64 : 16, check->lanes[i + 1]);
  for (int side = 0; side < 2; side++)
    if (same_memory)
      show(side ? "minicc" : "clang", results[side], check->defined, check->lanes[0]);
    else
      show(side ? "minicc" : "clang", memories[side] + MEMORY / 2, 64, check->memory);
  return 0;
}

static void on_fault(int number) {
  printf("%s raises signal %d\n", check->name, number);
  exit(0);
}

int main(int argc, char **argv) {
  state = strtoull(argv[1], NULL, 10);
  int rounds = atoi(argv[2]);
  signal(SIGSEGV, on_fault), signal(SIGILL, on_fault), signal(SIGBUS, on_fault);
  for (int at = 0; at < MEMORY; at++)
    filled[at] = (char)random_bits();
  for (check = checks; check->name; check++) {
    int calls = rounds > 16 * check->choices ? rounds : 16 * check->choices;
    for (int i = 0; i < calls && agrees(i % check->choices); i++)
      continue;
  }
}
