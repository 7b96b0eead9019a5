// RUN: %minicc %s -o %t && %t
// RUN: %minicc -O2 %s -o %t && %t
#include "../Inputs/check.h"

#define REGISTER(name, value) static const int name __attribute__((section("registry"), used)) = value
REGISTER(one, 1);
REGISTER(ten, 10);
extern const int __start_registry[], __stop_registry[];
extern char __start_code[], __stop_code[];

__attribute__((section("code"), noinline)) static int placed(void) { return 1; }
__attribute__((used)) static int named_only_in_asm(void) { return 2; }
__attribute__((aligned(256))) static void aligned_function(void) {}
int through_asm(void);
__asm__(".set through_asm, named_only_in_asm");

int main(void) {
  REGISTER(hundred, 100);
  int sum = 0;
  for (const int *p = __start_registry; p < __stop_registry; p++) sum += *p;
  EXPECT(sum == 111 && through_asm() == 2 && is_aligned(aligned_function, 256));
  EXPECT(OPAQUE((char *)placed) >= __start_code && OPAQUE((char *)placed) < __stop_code);
}
