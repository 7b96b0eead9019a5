// A resolver runs before a sanitizer is ready, whether it is the program's or made for target_clones.
// REQUIRES: x86_64, native
// RUN: %minicc -fsanitize=thread %s -o %t && %t
// RUN: %minicc -fsanitize=memory %s -o %t && %t
// RUN: %minicc -fsanitize=address %s -o %t && %t

__attribute__((target_clones("avx2", "default"))) int next(int x) { return x + 1; }

static int calls;
static int two(void) { return 2; }
__attribute__((disable_sanitizer_instrumentation)) static void *find(void) { return two; }
static void *resolve(void) {
  calls++;
  return find();
}
int chosen(void) __attribute__((ifunc("resolve")));

int main(void) { return next(chosen()) != 3 || !calls; }
