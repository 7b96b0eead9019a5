// Casts that lose bits, qualifiers, alignment or a function's type.
// RUN: %verify %s -Wextra -Wcast-qual -Wcast-align
// RUN: %minicc -fsyntax-only -Wcast-function-type %s 2>&1 | FileCheck %s
#include <stdlib.h>
enum fruit { APPLE };
struct __attribute__((packed)) tight { char c; int i; };
struct wide { long a, b; };
typedef int (*Visit)(void *);
int of_two(int, int);
int of_text(char *);
void use(long);
void see(const volatile void *);
void take(int *);
_Alignas(long) char aligned[16];

void mistakes(const char *text, char **list, char *bytes, void *any, int i, struct tight *t) {
  see((char *)text); // warning: [-Wcast-qual]
  see((const char **)list); // warning: [-Wcast-qual]
  see((long *)bytes); // warning: [-Wcast-align]
  see((long *)(aligned + 4)); // warning: [-Wcast-align]
  use((long)(Visit)of_two); // warning: [-Wcast-function-type-mismatch]
  use((int)bytes); // warning: [-Wpointer-to-int-cast]
  use((int)any); // warning: [-Wvoid-pointer-to-int-cast]
  use((enum fruit)bytes); // warning: [-Wpointer-to-enum-cast]
  use((enum fruit)any); // warning: [-Wvoid-pointer-to-enum-cast]
  see((void *)i); // warning: [-Wint-to-void-pointer-cast]
  take(&t->i); // warning: [-Waddress-of-packed-member]
  see((struct wide *)malloc(sizeof(struct wide *))); // warning: [-Walloc-size]
}

void meant(char **list, void *any, struct tight *t) {
  see((const char *const *)list);
  see((long *)any);
  see((long *)(aligned + 8));
  // CHECK: casts.c:[[@LINE+1]]:{{.*}}[-Wcast-function-type-strict]
  use((long)(Visit)of_text);
  use((long)(Visit)(void (*)(void))of_two);
  see(&t->i);
  see(&t->c);
  use((long)&t->i);
  see((struct wide *)calloc(2, sizeof(long)));
}
