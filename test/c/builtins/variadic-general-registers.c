// REQUIRES: x86_64 || aarch64
// RUN: %minicc -mgeneral-regs-only %s -o %t && %t
// RUN: %minicc -mgeneral-regs-only -O2 %s -o %t && %t
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static long digits(int count, ...) {
    va_list list;
    va_start(list, count);
    long number = 0;
    while (count--) number = number * 10 + va_arg(list, int);
    va_end(list);
    return number;
}

static void format(char *text, const char *pattern, ...) {
    va_list list;
    va_start(list, pattern);
    vsprintf(text, pattern, list);
    va_end(list);
}

int main(void) {
    char text[32];
    format(text, "%d%d%d%d%d%d%d%s", 1, 2, 3, 4, 5, 6, 7, "x");
    return digits(10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0) != 1234567890 || strcmp(text, "1234567x");
}
