// Prints what the Blocks ABI lets a runtime see of a literal.
int printf(const char *, ...);
extern void *_NSConcreteGlobalBlock[], *_NSConcreteStackBlock[];

struct Literal { void *isa; unsigned flags, reserved; void *invoke; unsigned long *descriptor; };

static void describe(int line, const void *block) {
  const struct Literal *literal = block;
  int has_helpers = literal->flags >> 25 & 1;
  const char *isa = literal->isa == _NSConcreteGlobalBlock ? "global" : literal->isa == _NSConcreteStackBlock ? "stack" : "?";
  printf("line %d: %s, flags %#x, size %lu, signature %s\n", line, isa, literal->flags, literal->descriptor[1],
         (const char *)literal->descriptor[has_helpers ? 4 : 2]);
}
#define DESCRIBE(...) describe(__LINE__, __VA_ARGS__)
