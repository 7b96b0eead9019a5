// A C library header can ask stddef.h and stdarg.h for single names.
// RUN: %minicc -fsyntax-only %s
#define __need_size_t
#define __need_wint_t
#include <stddef.h>
#define __need___va_list
#include <stdarg.h>

size_t size;
wint_t wide;
__gnuc_va_list list;
#if defined NULL || defined offsetof || defined va_arg || defined __need_size_t || defined __need___va_list
#error more was defined than was asked for
#endif

#include <stdarg.h>
#include <stddef.h>
#undef NULL
#define __need_NULL
#include <stddef.h>

va_list whole_list;
ptrdiff_t *difference = NULL;
