// Calls each of a module's operations with seeded operands, and prints a hash of its results.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SIZE = 1024, WORDS = SIZE / 8, ROUNDS = 300 };

#ifdef __x86_64__
typedef __float128 quad;
#else
typedef long double quad;
#endif

struct operation {
  void (*run)(void *result, void *x, void *y, void *z);
  long float_bits; // of each lane of the operands, or 0 if they are integers
};
extern const struct operation operations[];

static uint64_t state;

static uint64_t next(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state ^ state >> 33;
}

// Carries, borrows and the corrections of a quotient are found near the extremes.
static uint64_t word(void) {
  switch (next() % 10) {
  case 0: return 0;
  case 1: return -1;
  case 2: return 1ull << next() % 64;
  case 3: return (1ull << 63) - next() % 2;
  case 4: return next() >> next() % 64;
  case 5: return ~(next() >> next() % 64);
  }
  return next();
}

static void fill_integers(uint64_t *to) {
  uint64_t length = next() % 2 ? WORDS : 1 + next() % (next() % 2 ? 3 : 9), filler = -(next() % 2);
  for (uint64_t i = 0; i < WORDS; i++)
    to[i] = i < length ? word() : filler;
}

static quad number(void) {
  static const double special[] = {0, 1, 0.5, 1.5, 2.5, 0x1p-20, 0x1p-140, 0x1p-1070, INFINITY, NAN};
  quad x = special[next() % 10];
  if (next() % 4) {
    x = (quad)word() * 0x1p-60 + (quad)word() * 0x1p-124;
    for (int steps = next() % 2 ? next() % 3 : next() % 90; steps > 0; steps--)
      x *= 8;
  }
  return next() % 2 ? x : -x;
}

static void fill_floats(char *to, long bits) {
  for (int lane = 0; lane < (bits > 64 ? 2 : 20); lane++, to += bits / 8) {
    quad x = number();
    switch (bits) {
    case 16: memcpy(to, &(_Float16){x}, 2); break;
    case 32: memcpy(to, &(float){x}, 4); break;
    case 64: memcpy(to, &(double){x}, 8); break;
    case 80: memcpy(to, &(long double){x}, 10); break;
    case 128: memcpy(to, &x, 16); break;
    }
  }
}

// Each sort of operand is made once.
static _Alignas(SIZE) uint64_t pools[128 / 16 + 1][ROUNDS + 2][WORDS];

int main(void) {
  for (int i = 0; i < ROUNDS + 2; i++) {
    fill_integers(pools[0][i]);
    for (long bits = 16; bits <= 128; bits += 16)
      fill_floats((char *)pools[bits / 16][i], bits);
  }
  for (const struct operation *o = operations; o->run; o++) {
    uint64_t hash = 0, (*pool)[WORDS] = pools[o->float_bits / 16];
    for (int i = 0; i < ROUNDS; i++) {
      static _Alignas(SIZE) uint64_t result[WORDS];
      memset(result, 0x5a, SIZE);
      o->run(result, pool[i], pool[i % 16 ? i + 1 : i], pool[i + 2]);
      for (int j = 0; j < 48; j++)
        hash = (hash ^ hash >> 29 ^ result[j]) * 0x9e3779b97f4a7c15u;
    }
    printf("%016lx\n", hash);
  }
}
