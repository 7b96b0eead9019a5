// RUN: %minicc -DLEVEL=0 %s -o %t && %t
// RUN: %minicc -DLEVEL=1 -fstrict-flex-arrays=1 %s -o %t && %t
// RUN: %minicc -DLEVEL=2 -fstrict-flex-arrays=2 %s -o %t && %t
// RUN: %minicc -DLEVEL=3 -fstrict-flex-arrays=3 %s -o %t && %t
// RUN: %clang -DLEVEL=2 -fstrict-flex-arrays=2 -w %s -o %t && %t
// RUN: %verify %s -DLEVEL=2 -fstrict-flex-arrays=2

struct many { int n; char a[4]; } *many;
struct one { int n; char a[1]; } *one;
struct zero { int n; char a[0]; } *zero;
struct open { int n; char a[]; } *open;

char past(void) {
  return one->a[1] + zero->a[1] + open->a[1]; // warning: array index 1 is past the end
}

#define SIZE(p) (long)__builtin_object_size(p->a, 1)

int main(void) {
  return SIZE(many) != (LEVEL >= 1 ? 4 : -1) || SIZE(one) != (LEVEL >= 2 ? 1 : -1) ||
         SIZE(zero) != (LEVEL >= 3 ? 0 : -1) || SIZE(open) != -1;
}
