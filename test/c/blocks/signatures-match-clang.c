// RUN: %clang -fblocks -w %s %blocks_library -o %t.clang && %t.clang > %t.expected
// RUN: %minicc -w %s -o %t && %t | diff %t.expected -
#include "Inputs/describe.h"

struct Point { int x, y; };
struct Large { long a[3]; char *text; };
struct Node { struct Node *next; struct Point *point; struct Point inner; };
struct Bits { unsigned a : 3; int : 0; long b : 40; _Bool c : 1; };
struct Flexible { int count; char items[]; };
struct Members { void (^block)(void); int (*function)(int); const char *text; char name[4]; struct { int a; }; };
struct Empty {};
struct Opaque;
union Either { int i; float f; };
typedef struct { double d; } Unnamed;
typedef struct Point *__attribute__((NSObject)) Reference;
typedef const char *Text;
typedef const int Constant;
typedef signed char BOOL;
typedef long Long;
typedef float Lanes __attribute__((vector_size(16)));
enum Small { small };
enum Negative { negative = -1 };
enum Wide { wide = 1L << 40 };
enum Fixed : unsigned char { fixed };

// As a result, and as a parameter between two others.
#define BOTH(...) \
  DESCRIBE(^__typeof__(__VA_ARGS__)(void) { __builtin_trap(); }); \
  DESCRIBE(^(char before, __typeof__(__VA_ARGS__) x, char after) {})

int main(void) {
  DESCRIBE(^{});
  DESCRIBE(^(int a, ...) { return 1.0f; });
  BOTH(_Bool);
  BOTH(char); BOTH(signed char); BOTH(unsigned char);
  BOTH(short); BOTH(unsigned short);
  BOTH(int); BOTH(unsigned);
  BOTH(long); BOTH(unsigned long); BOTH(Long);
  BOTH(long long); BOTH(unsigned long long);
  BOTH(__int128); BOTH(unsigned __int128);
  BOTH(float); BOTH(double); BOTH(long double);
  BOTH(_Float16);
#ifdef __FLOAT128__
  BOTH(__float128);
#endif
  BOTH(_Complex float); BOTH(_Complex double); BOTH(_Complex long double); BOTH(_Complex int);
  BOTH(enum Small); BOTH(enum Negative); BOTH(enum Wide); BOTH(enum Fixed);
  BOTH(Lanes);
  BOTH(void *); BOTH(const void *); BOTH(volatile int *);
  BOTH(char *); BOTH(const char *); BOTH(unsigned char *); BOTH(signed char *); BOTH(BOOL *);
  BOTH(char **); BOTH(const char **); BOTH(char *const *); BOTH(int ***);
  BOTH(int (*)(int)); BOTH(int (*)[3]); BOTH(int (*)[]);
  BOTH(void (^)(void)); BOTH(int (^*)(int));
  BOTH(struct Point); BOTH(struct Point *); BOTH(const struct Point *); BOTH(struct Point **); BOTH(struct Point ***);
  BOTH(struct Large);
  BOTH(struct Node); BOTH(struct Node *);
  BOTH(struct Bits);
  BOTH(struct Flexible *);
  BOTH(struct Members);
  BOTH(struct Empty);
  BOTH(struct Opaque *);
  BOTH(union Either); BOTH(union Either *);
  BOTH(Unnamed); BOTH(Unnamed *);
  BOTH(Reference);
  DESCRIBE(^(Text a, const Text b, Constant c, Constant *d, const int e, char *const f, const char *restrict g) {});
  DESCRIBE(^(int a[], int b[4], const char c[2], int d[2][3], struct Point e[1], int f(void)) {});
  DESCRIBE(^(int n, int a[n], int b[][n], __builtin_va_list rest) {});
  DESCRIBE(^(_Atomic int a, _Atomic int *b) {});
}
