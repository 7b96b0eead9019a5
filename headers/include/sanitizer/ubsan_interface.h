/* The settings of UndefinedBehaviorSanitizer. */
#ifndef SANITIZER_UBSAN_INTERFACE_H
#define SANITIZER_UBSAN_INTERFACE_H

/* The program may define this. */
const char *__ubsan_default_options(void);

#endif
