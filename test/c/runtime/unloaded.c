// A reference that another runtime took while the count was full outlives that runtime's library.
// RUN: %minicc -shared -fPIC -DSTEP=1 %S/Inputs/model-runtime.c -Wl,-Bsymbolic -nostdlib -lc -lgcc -o %t.so
// RUN: %minicc %s -o %t && %t %t.so
#include <Block_private.h>
#include <assert.h>
#include <dlfcn.h>

enum { MANY = 70000 };
static int destroyed;
static void count_destruction(const void *block) { destroyed++; }

static void *crowded(int value) {
  void *block = Block_copy(^{ return value; });
  for (int i = 1; i < MANY; i++) (void)Block_copy(block);
  return block;
}

static void release_all(void *block) {
  for (int i = 0; i < MANY; i++) Block_release(block);
}

int main(int argc, char **argv) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), .destructInstance = count_destruction});
  release_all(crowded(1));
  assert(destroyed == 1);

  int (^block)(void) = crowded(2);
  void *library = dlopen(argv[1], RTLD_NOW);
  void *(*copy)(const void *) = dlsym(library, "_Block_copy");
  copy(block);
  dlclose(library);
  release_all(block);
  assert(destroyed == 1 && block() == 2);
}
