/* What a program tells MemorySanitizer about bytes that it cannot see being written, and asks of it. */
#ifndef SANITIZER_MSAN_INTERFACE_H
#define SANITIZER_MSAN_INTERFACE_H

#include <sanitizer/common_interface_defs.h>
#include <stdint.h>

void __msan_unpoison(const volatile void *__address, size_t __size);
void __msan_unpoison_string(const volatile char *__string);
void __msan_unpoison_param(size_t __count);
void __msan_poison(const volatile void *__address, size_t __size);
void __msan_allocated_memory(const volatile void *__address, size_t __size);

/* The offset of the first uninitialized byte, or -1. */
intptr_t __msan_test_shadow(const volatile void *__address, size_t __size);
void __msan_check_mem_is_initialized(const volatile void *__address, size_t __size);
void __msan_print_shadow(const volatile void *__address, size_t __size);

void __msan_scoped_disable_interceptor_checks(void);
void __msan_scoped_enable_interceptor_checks(void);
void __msan_start_switch_fiber(const void *__bottom, size_t __size);
void __msan_finish_switch_fiber(const void **__old_bottom, size_t *__old_size);

/* The program may define this. */
const char *__msan_default_options(void);

#endif
