// RUN: %minicc %s -o %t && %t
// RUN: %minicc -fbackend=llvm -g %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
// __fp16 and __bf16: types, constants, and the same values at run time.
// Before version 13, libgcc for RISC-V cannot convert a half.
// UNSUPPORTED: riscv64
#include <assert.h>
#include <stdarg.h>

#define IS(T, e) _Static_assert(_Generic(e, T: 1, default: 0), #e)
__fp16 h;
__bf16 b;
_Float16 f;
IS(float, h + h);
IS(float, -h);
IS(float, h + f);
IS(float, b + h);
IS(float, 1 ? h : h);
IS(__fp16, h++);
IS(__bf16, b + 1);
IS(__bf16, -b);
IS(_Float16, b + f);

#define BITS(x) ((union { __typeof__(x) value; unsigned short bits; }){x}.bits)
#define ROUNDS(T, x, want) do { \
    static const __bf16 folded = (T)(x); \
    volatile T input = (x); \
    __bf16 computed = input; \
    assert(BITS(folded) == want && BITS(computed) == want); \
  } while (0)

static void rounding(void) {
  ROUNDS(float, 0x1.01p0, 0x3F80);
  ROUNDS(float, 0x1.03p0, 0x3F82);
  ROUNDS(float, -0x1.010002p0, 0xBF81);
  ROUNDS(float, 0x1.ffp127, 0x7F80);
  ROUNDS(float, 0x1p-133, 1);
  ROUNDS(float, __builtin_nanf(""), 0x7FC0);
  ROUNDS(double, 0x1.0100000001p0, 0x3F81);
  ROUNDS(double, -0x1.02ffffffffp0, 0xBF81);
  ROUNDS(double, 1e300, 0x7F80);
  ROUNDS(double, -1e-300, 0x8000);
  ROUNDS(long double, 0x1.010000000000001p0L, 0x3F81);
  ROUNDS(_Float16, 0x1.014p0, 0x3F81);
  ROUNDS(__fp16, -2, 0xC000);
  ROUNDS(short, -257, 0xC380);
  ROUNDS(int, 0x40400001, 0x4E81);
  ROUNDS(unsigned long, 0x8080000000000001, 0x5F01);
  ROUNDS(__int128, -((__int128)0x101 << 118) - 1, 0xFE81);
  ROUNDS(unsigned __int128, ~(unsigned __int128)0, 0x7F80);
  ROUNDS(__int128, -3, 0xC040);
}

struct pair { __bf16 x, y; };
static struct pair swap(struct pair p) { return (struct pair){p.y, p.x}; }
static __bf16 sum(__bf16 first, ...) {
  va_list list;
  va_start(list, first);
  __bf16 second = va_arg(list, __bf16);
  double third = va_arg(list, double);
  va_end(list);
  return first + second + third;
}

int main(void) {
  rounding();
  b = 256, h = 2048;
  assert(b + 1 + 1 == 258 && (__bf16)(b + 1) + 1 == 256 && h + 1 == 2049);
  b += 2, h += 3;
  assert(b == 258 && h == 2052 && -b == -258 && b > 257.5 && !!b && (int)b == 258);
  f = b, h = b;
  assert(f == 258 && h == 258 && sum(0, b, h) == 516);
  assert(swap((struct pair){1, 2}).x == 2);
  assert(^(__bf16 x) { return x * b; }(2) == 516);
  assert(!__builtin_isnan(b) && __builtin_isnormal(b) && __builtin_signbit(-b) && __builtin_isfinite(h));
  _Atomic __bf16 shared = 1;
  shared += 2;
  __atomic_fetch_add(&b, 2, __ATOMIC_RELAXED);
  assert(shared == 3 && b == 260);
}
