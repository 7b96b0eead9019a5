// A program, a library it links and a library it loads all end up with one runtime.
// RUN: %minicc -fPIC -shared -DLIBRARY=linked %s -o %t.linked.so
// RUN: %minicc -fPIC -fvisibility=hidden -shared -DLIBRARY=loaded %s -o %t.loaded.so
// RUN: %minicc %s %t.linked.so -o %t && %t %t.loaded.so | FileCheck %s
// The same, when no library is there at the link to make the program export its runtime.
// RUN: %minicc -Dlinked=loaded %s -o %t && %t %t.loaded.so | FileCheck %s
#include <Block_private.h>
#include <dlfcn.h>
#include <stdio.h>

#ifdef LIBRARY
__attribute__((visibility("default"))) void *LIBRARY(int value) {
  Block_release(Block_copy(^{ return value; }));
  return Block_copy(^{ return value; });
}
#else
static int destroyed;
static void count_destruction(const void *block) { destroyed++; }

static void use(void *(*make)(int), int value) {
  int (^block)(void) = make(value);
  printf("value %d, same class %d, ", block(), ((struct Block_layout *)(void *)block)->isa == _NSConcreteMallocBlock);
  Block_release(block);
  printf("destroyed %d\n", destroyed);
}

void *linked(int);

int main(int argc, char **argv) {
  _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), .destructInstance = count_destruction});
  void *(*loaded)(int) = dlsym(dlopen(argv[1], RTLD_NOW | RTLD_LOCAL), "loaded");
  use(linked, 1); // CHECK: value 1, same class 1, destroyed 2
  use(loaded, 2); // CHECK: value 2, same class 1, destroyed 4
}
#endif
