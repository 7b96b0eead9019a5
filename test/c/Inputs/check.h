// What the test programs share. It includes no header, so that a test of the
// language does not depend on libc's.
#ifndef CHECK_H
#define CHECK_H

int dprintf(int, const char *, ...);
void _exit(int);

static __attribute__((unused)) void expect(int holds, const char *file, int line, const char *text) {
  if (holds) return;
  dprintf(2, "%s:%d: expected %s\n", file, line, text);
  _exit(1);
}

#ifdef __SIZEOF_FLOAT128__
typedef __float128 Binary128;
#else
typedef long double Binary128;
#endif

// On RISC-V, libgcc 12 lacks the functions that convert a _Float16.
#ifdef __riscv
typedef float Narrowest;
#else
typedef _Float16 Narrowest;
#endif

#define EXPECT(...) expect(!!(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)

// Checked while compiling. Qualifiers are dropped and arrays decay.
#define EXPECT_TYPE(expression, type) \
  _Static_assert(_Generic((expression), type: 1, default: 0), #expression " is not " #type)

#define EXPECT_TEXT(text, wanted) EXPECT(__builtin_strcmp(text, wanted) == 0)
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

// The same value, but no longer a constant.
#define OPAQUE(...) ((volatile __typeof__(__VA_ARGS__)){__VA_ARGS__})

static __attribute__((unused)) int is_aligned(const volatile void *object, unsigned long alignment) {
  volatile unsigned long address = (unsigned long)object;
  return address % alignment == 0;
}

// A record of events in their order: note adds one, EXPECT_TRACE takes them all.
static __attribute__((unused)) char trace[256];
static __attribute__((unused)) int trace_length;

static __attribute__((unused)) int note(int event) {
  trace[trace_length++] = (char)event;
  trace[trace_length] = 0;
  return event;
}

#define EXPECT_TRACE(events) \
  (expect(__builtin_strcmp(trace, events) == 0, __FILE__, __LINE__, "the events " events), trace[trace_length = 0] = 0)

#endif
