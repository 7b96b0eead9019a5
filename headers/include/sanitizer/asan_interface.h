/* What a program with an allocator of its own tells AddressSanitizer. */
#ifndef SANITIZER_ASAN_INTERFACE_H
#define SANITIZER_ASAN_INTERFACE_H

#include <sanitizer/common_interface_defs.h>

void __asan_poison_memory_region(const volatile void *__address, size_t __size);
void __asan_unpoison_memory_region(const volatile void *__address, size_t __size);
int __asan_address_is_poisoned(const volatile void *__address);
void *__asan_region_is_poisoned(void *__address, size_t __size);
void __asan_describe_address(void *__address);
void __asan_set_error_report_callback(void (*__callback)(const char *));
void __asan_handle_no_return(void);

/* A conservative collector finds the variables that were moved off the stack with these. */
void *__asan_get_current_fake_stack(void);
void *__asan_addr_is_in_fake_stack(void *__stack, void *__address, void **__start, void **__end);

/* The program may define these. */
const char *__asan_default_options(void);
void __asan_on_error(void);

#ifdef __SANITIZE_ADDRESS__
#define ASAN_POISON_MEMORY_REGION(address, size) __asan_poison_memory_region((address), (size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) __asan_unpoison_memory_region((address), (size))
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#endif

#endif
