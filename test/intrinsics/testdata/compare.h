/* What the generated functions and compare.c agree on. */
enum { SLOT = 256, MOST_ARGUMENTS = 64, MEMORY = 4096 };

/* Reads each argument from its slot, calls with one choice of immediates, and stores the result. */
typedef void Caller(const char *arguments, char *result, char *memory, int choice);

struct Check {
  const char *name;
  Caller *reference, *ours;
  int choices;

  /* A letter for the lanes of the result, then of each argument: b, w, d, q for integers, h, f, g for floats. */
  const char *lanes;
  char memory; /* likewise, or 0 if no argument is a pointer */
  int defined; /* how many bytes of the result have a value */
};

extern const struct Check checks[];
