// RUN: %verify %s
#define IN(name) __attribute__((section(name)))

IN("table") const int first = 1;
IN("table") const int *const second = &first;
IN("table") int changing;         // error: 'changing' causes a section type conflict with 'first'
IN("table") void function(void) {} // error: 'function' causes a section type conflict with 'first'
IN("table") extern int elsewhere;
