// The field flags that helpers pass to the runtime, which this file stands in
// for. The order of one helper's calls is not fixed, so they are sorted.
// RUN: %minicc -c %s -o %t.o && %clang %t.o -o %t && %t
#include "../Inputs/check.h"

typedef struct Object *__attribute__((NSObject)) Reference;
typedef void (^Action)(void);
enum { is_object = 3, is_block = 7, is_byref = 8, byref_caller = 128, has_copy_dispose = 1 << 25, is_noescape = 1 << 23 };

struct Literal {
  void *isa;
  int flags, reserved;
  void *invoke;
  struct { unsigned long reserved, size; void (*copy)(void *, void *), (*dispose)(void *); } *descriptor;
};
struct Cell {
  void *isa;
  struct Cell *forwarding;
  int flags, size;
  void (*keep)(void *, void *), (*destroy)(void *);
  void *variable;
};

void *_NSConcreteStackBlock[32], *_NSConcreteGlobalBlock[32];
static int assigned[256], disposed[256], calls;
static const void *last;

void _Block_object_assign(void *to, const void *object, int flags) {
  assigned[flags]++, calls++;
  *(const void **)to = last = object;
}
void _Block_object_dispose(const void *object, int flags) { disposed[flags]++, calls++; }

static void reset(void) {
  for (int i = 0; i < 256; i++) assigned[i] = disposed[i] = calls = 0;
}

static void run_helpers(Action block) {
  struct Literal *literal = (void *)block;
  _Alignas(16) char copy[256];
  reset();
  if (!(literal->flags & has_copy_dispose)) return;
  __builtin_memcpy(copy, literal, literal->descriptor->size);
  literal->descriptor->copy(copy, literal);
  literal->descriptor->dispose(copy);
}

static void run_cell_helpers(void) {
  struct Cell *cell = (struct Cell *)last, copy = *cell;
  reset();
  EXPECT(cell->forwarding == cell);
  if (!(cell->flags & has_copy_dispose)) return;
  EXPECT(cell->size == sizeof *cell);
  copy.variable = 0, copy.forwarding = &copy;
  cell->keep(&copy, cell);
  EXPECT(copy.variable == cell->variable);
  cell->destroy(&copy);
}

static int flags_of(__attribute__((noescape)) Action block) { return block(), ((struct Literal *)block)->flags; }

#define ONLY(flags, count) EXPECT(assigned[flags] == count && disposed[flags] == count && calls == 2 * count)

int main(void) {
  Reference object = (Reference)&calls;
  struct Object *plain = object;
  Action block = ^{}, other = block;
  struct { Action inside; } record = {block};
  __block int number = 0;
  __block Action shared_block = block;
  __block Reference shared_object = object;

  run_helpers(^{ (void)plain, (void)record; });
  EXPECT(calls == 0);
  run_helpers(^{ (void)object; });
  ONLY(is_object, 1);
  EXPECT(last == object);
  run_helpers(^{ block(), other(), block(); });
  ONLY(is_block, 2);
  run_helpers(^{ ^{ number++; }(); });
  ONLY(is_byref, 1);
  run_cell_helpers();
  EXPECT(calls == 0);
  run_helpers(^{ shared_block(); });
  ONLY(is_byref, 1);
  run_cell_helpers();
  ONLY(byref_caller | is_block, 1);
  run_helpers(^{ (void)shared_object; });
  run_cell_helpers();
  ONLY(byref_caller | is_object, 1);

  // The frame releases its own reference.
  {
    __block int local = 0;
    run_helpers(^{ local++; });
    reset();
  }
  EXPECT(disposed[is_byref] == 1 && calls == 1);

  int flags = flags_of(^{ number++, block(), (void)object; });
  EXPECT((flags & is_noescape) && !(flags & has_copy_dispose) && number == 1);
}
