// Each sort of type, and each place where a variable can be.
#include <stdarg.h>
#include <stdbool.h>

typedef float quad __attribute__((vector_size(16)));
typedef int (*callback)(const char *restrict, ...);
enum sign { NEGATIVE = -1, POSITIVE = 1 };
enum large { LARGEST = 0xffffffffffffffff };
struct bits { unsigned low : 3; int : 0; long long wide : 40; bool on : 1; };
struct __attribute__((packed)) tight { char c; int i : 20; long l; };
struct list { struct list *next; union { int i; float f; }; char rest[]; };
struct empty {};

struct never *opaque;
const volatile short qualified[2][3];
_Atomic long counter;
_Thread_local int per_thread = 1;
__attribute__((common)) int tentative;
int renamed __asm__("another_name");
void (*unprototyped)();
_Complex float complex_number;
unsigned __int128 wide;
long double precise;
quad vector;
callback handler;
enum sign sign;
enum large large;
struct bits bits;
struct tight tight;
struct list *list;
struct empty empty;

__attribute__((section("elsewhere"))) int variadic(int first, ...) {
  static struct bits local_static;
  va_list rest;
  va_start(rest, first);
  va_end(rest);
  return local_static.low;
}

__attribute__((weak)) int grid(int rows, int columns, int cells[rows][columns]) {
  typedef int row[columns];
  row *second = &cells[1];
  return (*second)[0];
}

int blocks(int captured) {
  __block long shared = 1;
  int (^block)(int) = ^(int argument) {
    return (int)(shared += captured + argument);
  };
  return block(1);
}
