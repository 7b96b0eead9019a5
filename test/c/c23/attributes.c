// RUN: %minicc -std=c23 %s -o %t 2>&1 | count 0
// RUN: %t
#include "../Inputs/check.h"

#if !__has_c_attribute(nodiscard) || !__has_c_attribute(__fallthrough__) || !__has_c_attribute(gnu::packed) || __has_c_attribute(no_such)
#error __has_c_attribute
#endif

struct [[gnu::packed]] Wire { char kind; [[maybe_unused]] int length; };
enum [[deprecated]] Old { old [[deprecated("use another")]] = 1 };
[[nodiscard("why"), gnu::noinline,]] [[]] static int value([[maybe_unused]] int a, int b [[maybe_unused]]) { return 1; }
[[noreturn]] static void finish() { _exit(0); __builtin_unreachable(); }
[[gnu::aligned(64)]] static char before;
static char after [[__gnu__::__aligned__(128)]];
[[clang::overloadable]] static int either(int) { return 1; }
[[clang::overloadable]] static int either(double) { return 2; }
static void report(int *event) { note(*event); }

int main() {
  switch (value(0, 0)) {
  case 1: note('a'); [[fallthrough]];
  default: { [[gnu::cleanup(report)]] int event = 'b'; }
  }
  [[maybe_unused]] label: EXPECT_TRACE("ab");
  EXPECT(sizeof(struct Wire) == 5 && is_aligned(&before, 64) && is_aligned(&after, 128) && either(1.0) == 2);
  finish();
}
