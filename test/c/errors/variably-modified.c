// RUN: %verify %s -w
// A bound is stored when its declaration is reached, so no type that needs one can outlive a call.
extern int n;
__typeof__(int (*)[n]) rows(void);           // error: variably modified
typedef __typeof__(int[n]) Row;              // error: variably modified

void inferred(void) {
  (void)^{ int (*p)[n] = 0; return p; };     // error: cannot return the variably modified type
}

_Static_assert(_Generic(1 ? (void *)(char *)0 : &n, void *: 1, int *: 0), "only an integer makes a null pointer constant");
