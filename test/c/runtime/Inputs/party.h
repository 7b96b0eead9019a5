// What one library can do with blocks, on whichever runtime it was linked with.
#include <stddef.h>

enum shape { PLAIN, SHARED, NESTED, ALIGNED, SHAPES };

struct party {
  void *(*make)(enum shape); // returns a heap block that gives 42
  int (*call)(void *block);
  void *(*copy)(const void *block);
  void (*release)(const void *block);
  void *(*wrap)(void *block); // returns a heap block that captures and calls another
  void (*assign)(void *destination, const void *object, int kind);
  void (*dispose)(const void *object, int kind);
};
