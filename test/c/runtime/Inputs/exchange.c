// Usage: exchange FIRST SECOND SCENARIO...
// Passes blocks between two libraries, in both directions. "self" is a party linked into this program.
#include "party.h"
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

typedef const struct party *Party;
extern const struct party party __attribute__((weak));

enum { MANY = 70000, IS_BYREF = 8 };

// Each keeps a reference of its own, and either may be the last to let go.
static void borrow(Party maker, Party user) {
  for (enum shape shape = 0; shape < SHAPES; shape++) {
    void *block = maker->make(shape);
    assert(user->copy(block) == block);
    user->release(block);
    assert(maker->call(block) == 42);
    void *outer = user->wrap(block);
    maker->release(block);
    assert(user->call(outer) == 42);
    user->release(outer);
  }
}

// One takes the references, and the other releases them.
static void give(Party maker, Party user) {
  for (enum shape shape = 0; shape < SHAPES; shape++) {
    void *block = maker->make(shape), *outer = maker->wrap(block);
    maker->copy(block);
    user->release(block);
    user->release(outer);
    assert(user->call(block) == 42);
    user->release(block);
  }
}

// One moves a __block variable, and the other shares it and releases it last.
static void cell(Party mover, Party user) {
  struct cell { void *isa; struct cell *forwarding; int flags, size, value; };
  _Alignas(64) struct cell stack = {0, &stack, 0, sizeof stack, 42};
  struct cell *first, *second, *third;
  mover->assign(&first, &stack, IS_BYREF);
  user->assign(&second, &stack, IS_BYREF);
  user->assign(&third, first, IS_BYREF);
  assert(first != &stack && second == first && third == first);
  mover->dispose(&stack, IS_BYREF);
  mover->dispose(first, IS_BYREF);
  user->dispose(second, IS_BYREF);
  assert(third->value == 42);
  user->dispose(third, IS_BYREF);
}

struct work { Party party; void *block; };

static void *churn(void *argument) {
  struct work *work = argument;
  for (int i = 0; i < 20000; i++) work->party->release(work->party->copy(work->block));
  assert(work->party->call(work->block) == 42);
  work->party->release(work->block);
  return NULL;
}

static void threads(Party maker, Party user) {
  void *block = maker->make(NESTED);
  struct work work[2] = {{maker, block}, {user, user->copy(block)}};
  pthread_t thread;
  assert(pthread_create(&thread, NULL, churn, &work[1]) == 0);
  churn(&work[0]);
  pthread_join(thread, NULL);
}

static void *crowd(Party maker, Party holder) {
  void *block = maker->make(SHARED);
  for (int i = 0; i < MANY; i++) holder->copy(block);
  return block;
}

// The count fills up, and then the other takes or releases references.
static void overflow(Party maker, Party user) {
  void *block = crowd(maker, maker);
  user->copy(block);
  for (int i = 0; i <= MANY; i++) maker->release(block);
  assert(user->call(block) == 42);
  user->release(block);

  Party holders[2] = {maker, user};
  for (int holder = 0; holder < 2; holder++) {
    block = crowd(maker, holders[holder]);
    for (int i = 0; i < MANY; i++) holders[!holder]->release(block);
    assert(maker->call(block) == 42);
    maker->release(block);
  }
}

static const struct { const char *name; void (*run)(Party, Party); } scenarios[] = {
    {"borrow", borrow}, {"give", give}, {"cell", cell}, {"threads", threads}, {"overflow", overflow}};

static Party load(const char *path) {
  Party loaded = strcmp(path, "self") == 0 ? &party : dlsym(dlopen(path, RTLD_NOW), "party");
  assert(loaded);
  return loaded;
}

int main(int argc, char **argv) {
  Party first = load(argv[1]), second = load(argv[2]);
  assert(first->copy != second->copy); // or there is only one runtime
  for (int i = 3; i < argc; i++) {
    size_t chosen = 0;
    while (strcmp(scenarios[chosen].name, argv[i]) != 0) assert(++chosen < sizeof scenarios / sizeof *scenarios);
    scenarios[chosen].run(first, second);
    scenarios[chosen].run(second, first);
  }
}
