// RUN: %verify %s

__attribute__((deprecated("use fresh"))) int stale(void);
__attribute__((unavailable)) int gone(void);

int a(void) { return stale(); } // warning: 'stale' is deprecated: use fresh
int b(void) { return gone(); } // error: 'gone' is unavailable
__attribute__((deprecated)) int c(void) { return stale(); }
