// No form of call or mention gets past an attribute that is to stop it.
// RUN: %verify %s
// RUN: not %minicc -c -DCOPIES %s -o %t.o 2>&1 | FileCheck %s
#ifdef COPIES
void *memcpy(void *, const void *, unsigned long) __attribute__((error("banned")));
// CHECK: watched-calls.c:[[@LINE+1]]:{{.*}} error: call to {{.*}}memcpy{{.*}} banned
void copy(char *to, char *from, long n) { memcpy(to, from, n); }
#else
void late(void);
void early(void) { late(); }
void late(void) __attribute__((error("no"))); // error: must come before the first use

void never(int *p) __attribute__((diagnose_if(1, "never this", "error")));
void unless_null(int *p) __attribute__((diagnose_if(!p, "null", "error")));
void (*first)(int *) = never; // error: never this
void (*second)(int *) = unless_null;

#endif
