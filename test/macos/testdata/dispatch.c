#include <Block.h>
#include <dirent.h>
#include <dispatch/dispatch.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

_Thread_local int calls;

// libSystem has it, so the link shows what the attribute makes of it.
extern int getentropy(void *, size_t) __attribute__((availability(macos, introduced = 14.0)));

int main(int count, char **words) {
  enum { size = 64 };
  __block struct { int values[size]; } squares;
  dispatch_queue_t queue = dispatch_queue_create("squares", DISPATCH_QUEUE_CONCURRENT);
  dispatch_group_t group = dispatch_group_create();
  for (int i = 0; i < size; i++) dispatch_group_async(group, queue, ^{ squares.values[i] = (i - 9) * (i - 9) + calls++; });
  dispatch_group_notify(group, dispatch_get_main_queue(), ^{ puts("done"); });
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);

  int direction = count > 1 ? -1 : 1;
  int (^order)(const void *, const void *) = Block_copy(^(const void *a, const void *b) {
    return direction * (*(const int *)a - *(const int *)b);
  });
  qsort_b(squares.values, size, sizeof(int), order);
  Block_release(order);

  static dispatch_once_t once;
  dispatch_once(&once, ^{ printf("%d %f\n", squares.values[0], sqrt(count) + cbrt(count)); });
  dispatch_release(group);
  dispatch_release(queue);

  // These have asm labels on one Mac or both, or become checked forms.
  char name[32];
  struct stat status;
  strlcpy(name, words[0], count);
  snprintf(name, count, "%s", words[0]);
  if (stat(name, &status) == 0) readdir(opendir(name));
  fclose(fopen(name, "r"));
#ifdef ASKS
  if (__builtin_available(macOS 14, *))
#else
  if (getentropy)
#endif
    return getentropy(name, sizeof name);
}
