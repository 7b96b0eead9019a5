// Times the blocks runtime. Each line of output is an operation and the
// nanoseconds that one copy and its release take.
//
// A heap copy is aligned like its original, so the cost depends on where the
// stack happens to be. Every operation is therefore averaged over four depths.
#include <Block.h>
#include <alloca.h>
#include <stdio.h>
#include <time.h>

typedef long (^Block)(void);
enum { ITERATIONS = 1 << 17, DEPTHS = 4, ROUNDS = 5, BATCH = 256 };

static void copy_and_release(Block block) {
  Block_release(Block_copy(block));
}

static void copy_plain(void) {
  for (long i = 0; i < ITERATIONS; i++)
    copy_and_release(^{ return i; });
}

static void copy_large(void) {
  struct { long words[16]; } large = {{1}};
  for (long i = 0; i < ITERATIONS; i++)
    copy_and_release(^{ return large.words[i & 15]; });
}

// Many copies are alive at once, as in a queue of work.
static void copy_batch(void) {
  Block alive[BATCH];
  for (long i = 0; i < ITERATIONS; i += BATCH) {
    for (long j = 0; j < BATCH; j++)
      alive[j] = Block_copy(^{ return j; });
    for (long j = 0; j < BATCH; j++)
      Block_release(alive[j]);
  }
}

// The copy moves the variable to the heap.
static void copy_byref_move(void) {
  for (long i = 0; i < ITERATIONS; i++) {
    __block long shared = i;
    copy_and_release(^{ return ++shared; });
  }
}

// The variable is on the heap already.
static void copy_byref_share(void) {
  __block long shared = 0;
  for (long i = 0; i < ITERATIONS; i++)
    copy_and_release(^{ return ++shared; });
}

static void retain_heap(void) {
  long value = 1;
  Block heap = Block_copy(^{ return value; });
  for (long i = 0; i < ITERATIONS; i++)
    copy_and_release(heap);
  Block_release(heap);
}

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

__attribute__((noinline)) static double time_at_depth(void (*volatile operation)(void), int depth) {
  volatile char *padding = alloca(16 * (depth + 1));
  *padding = 0;
  double best = 1e18;
  for (int round = 0; round < ROUNDS; round++) {
    double start = nanoseconds();
    operation();
    double elapsed = nanoseconds() - start;
    best = elapsed < best ? elapsed : best;
  }
  return best / ITERATIONS;
}

static void report(const char *name, void (*operation)(void)) {
  double total = 0;
  for (int depth = 0; depth < DEPTHS; depth++)
    total += time_at_depth(operation, depth);
  printf("%s %.2f\n", name, total / DEPTHS);
}

int main(void) {
  report("copy", copy_plain);
  report("copy-large", copy_large);
  report("copy-batch", copy_batch);
  report("copy-byref-move", copy_byref_move);
  report("copy-byref-share", copy_byref_share);
  report("retain-heap", retain_heap);
}
