/* It has no guard, so it must be read exactly once. */
static inline int status(void) { return 0; }
