// Arithmetic that is undefined, or does not compute what it seems to.
// RUN: %verify %s -Wall -Wextra --target=x86_64-linux-gnu
#define COUNT(a) (sizeof(a) / sizeof *(a))
#define KEEP(x) x = x
void use(long);
void see(const void *);
int f(int, int);
int array[10];

void mistakes(int i, char c, int *p, char *s, void *v) {
  use(-1 << 3); // warning: [-Wshift-negative-value]
  use(4 << 30); // warning: [-Wshift-overflow]
  use(sizeof p / sizeof *p); // warning: [-Wsizeof-pointer-div]
  use(COUNT(p)); // warning: [-Wsizeof-pointer-div]
  use(sizeof array / sizeof(short)); // warning: [-Wsizeof-array-div]
  use(sizeof(array + 1)); // warning: [-Wsizeof-array-decay]
  use(sizeof(i++)); // warning: [-Wunevaluated-expression]
  see("number " + i); // warning: [-Wstring-plus-int]
  see(s + 'x'); // warning: [-Wstring-plus-char]
  see((int *)0 + i); // warning: [-Wnull-pointer-arithmetic]
  see((char *)0 + (long)i); // warning: [-Wgnu-null-pointer-arithmetic]
  use(s - (char *)0); // warning: [-Wnull-pointer-subtraction]
  use(array[c]); // warning: [-Wchar-subscripts]
  see(&array[11]); // warning: [-Warray-bounds]
  use(*(int *)0); // warning: [-Wnull-dereference]
  *(int *)0 = 1; // warning: [-Wnull-dereference]
  (void)*v; // warning: [-Wvoid-ptr-dereference]
  use(1e999 > i); // warning: [-Wliteral-range]
  use(1e-999 > i); // warning: [-Wliteral-range]
  i = i; // warning: [-Wself-assign]
  i = i++; // warning: [-Wunsequenced]
  array[i] = i++; // warning: [-Wunsequenced]
  f(i++, i++); // warning: [-Wunsequenced]
  use(i + (i = 2)); // warning: [-Wunsequenced]
}

void meant(int i, unsigned char c, int *p, int **q, volatile int v, void *any) {
  use(1 << 31);
  use(~0u << 3);
  use(COUNT(array));
  use(sizeof q / sizeof *q);
  use(sizeof array / (sizeof(short)));
  see(&"number "[i]);
  use(array[c] + array['\1']);
  see(&array[10]);
  see(&*(int *)0);
  see(&*any);
  use(sizeof *(int *)0);
  *(volatile int *)0 = 1;
  use(0e-999 > i);
  v = v;
  KEEP(i);
  i = i + 1;
  i = f(i++, 0);
  use((i++, i++));
  use(i++ && i++);
  use(i ? i++ : i--);
  *p++ = i++;
  use(0 && i / 0);
  use(1 ? i : i / 0);
}
