// Each half is compiled by either compiler: -DCALLEE selects the other.
#include <stdarg.h>

typedef float Lanes __attribute__((vector_size(16)));
struct Lone { Lanes lanes; };
struct Triple { float a, b, c; };
typedef union { signed char small; } Transparent __attribute__((transparent_union));

double sum(int count, ...);
int packed(long, long, long, long, long, long, long, long, char, short, char, struct Triple, _Bool, int);
int widened(Transparent, unsigned short);

#ifdef CALLEE
double sum(int count, ...) {
  va_list rest, again;
  va_start(rest, count);
  va_copy(again, rest);
  double total = va_arg(rest, _Float16);
  total += va_arg(rest, long double);
  total += va_arg(rest, struct Lone).lanes[3];
  total += va_arg(rest, struct Triple).c;
  total += va_arg(rest, __int128) >> 64;
  return total + va_arg(again, _Float16);
}

int packed(long a, long b, long c, long d, long e, long f, long g, long h, char i, short j, char k, struct Triple t,
           _Bool l, int m) {
  return h + i + j + k + t.b + l + m;
}

int widened(Transparent t, unsigned short u) { return t.small + u; }
#else
int unprototyped();

int main(void) {
  volatile int all = -1;
  return sum(5, (_Float16)0.5, 2.0L, (struct Lone){{0, 0, 0, 4}}, (struct Triple){0, 0, 8}, (__int128)16 << 64) != 31 ||
         packed(0, 0, 0, 0, 0, 0, 0, 1, -2, 40, 8, (struct Triple){0, 100}, 1, 1000) != 1148 ||
         widened((signed char)(all & 0xff), all) != 65534 || unprototyped(0, 0, 0, 0, 0, 0, 0, 0, 'a', 7, 1.5f) != 105;
}
#endif

#ifdef CALLEE
int unprototyped(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, double k) { return i + j + k; }
#endif
