// Declarations and initializers, by default and under -Wall and -Wextra.
// RUN: %verify %s -Wall -Wextra -std=gnu99
struct point { int x, y; };
struct line { struct point from, to; };
struct wrapper { int cells[2]; };
struct text { int length; char bytes[]; };

struct line flat = {1, 2, {3, 4}}; // warning: [-Wmissing-braces]
int grid[2][2] = {{1, 2}, 3, 4}; // warning: [-Wmissing-braces]
struct point half = {1}; // warning: [-Wmissing-field-initializers]
struct line inner = {{1, 2}, {3}}; // warning: [-Wmissing-field-initializers]
const char *names[] = {
  "one",
  "two"
  "three", // warning: [-Wstring-concatenation]
  "four",
};
char tag[4] = "RIFF"; // warning: [-Wunterminated-string-initialization]
extern int given = 1; // warning: [-Wextern-initializer]
const int useless(void); // warning: [-Wignored-qualifiers]
void hidden(struct unseen *); // warning: [-Wvisibility]
void bounded(int cells[4]);
void bounded(int cells[8]); // warning: [-Warray-parameter]
typedef int Twice;
typedef int Twice; // warning: [-Wtypedef-redefinition]
int old(a) int a; { return a; } // warning: [-Wdeprecated-non-prototype]
static void promised(void); // warning: [-Wunused-function]
static int measured(void) { return 1; } // warning: [-Wunneeded-internal-declaration]
inline int elsewhere(void); // warning: [-Wundefined-inline]
float strlen(int); // warning: [-Wincompatible-library-redeclaration]

int locals(void) {
  typedef int Spare; // warning: [-Wunused-local-typedef]
  const int constant; // warning: [-Wdefault-const-init-var-unsafe]
  struct { const int member; } record; // warning: [-Wdefault-const-init-field-unsafe]
  return sizeof measured() + sizeof constant + sizeof record + elsewhere();
}

struct line zero = {0}, named = {.to.x = 1}, rows[2] = {{{0}, {0}}};
struct wrapper wrapped = {1, 2};
struct text empty = {0};
const char *sentences[] = {"a" "b", "c" "d", "e"}, *grouped[] = {"a", ("b" "c"), "d"};
char magic[4] __attribute__((nonstring)) = "RIFF", ended[4] = "RIF\0", roomy[5] = "RIFF";
typedef const int Constant;
const char *pointee(void);
void unbounded(int *cells);
void unbounded(int cells[]);

int meant(int _) {
  typedef int Used;
  typedef int Excused __attribute__((unused));
  static const Used zero;
  return zero;
}
