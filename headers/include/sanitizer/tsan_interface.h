/* What a program tells ThreadSanitizer about ordering that it cannot see. */
#ifndef SANITIZER_TSAN_INTERFACE_H
#define SANITIZER_TSAN_INTERFACE_H

#include <sanitizer/common_interface_defs.h>

/* A release happens before a later acquire of the same address. */
void __tsan_acquire(void *__address);
void __tsan_release(void *__address);

void *__tsan_get_current_fiber(void);
void *__tsan_create_fiber(unsigned __flags);
void __tsan_destroy_fiber(void *__fiber);
void __tsan_switch_to_fiber(void *__fiber, unsigned __flags);
void __tsan_set_fiber_name(void *__fiber, const char *__name);
static const unsigned __tsan_switch_to_fiber_no_sync = 1;

/* The program may define these. */
const char *__tsan_default_options(void);
const char *__tsan_default_suppressions(void);

#endif
