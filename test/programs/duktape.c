// Duktape, unmodified, goes through a .ll file that clang links without a word,
// and runs scripts as clang's own build does. This file is the host program.
//
// RUN: %clang -I%duktape %s %duktape/duktape.c -lm -o %t.reference
// RUN: %t.reference %S/Inputs/language.js %S/Inputs/library.js > %t.expected
// RUN: FileCheck %s < %t.expected
//
// RUN: %minicc %duktape/duktape.c -o %t.duktape.ll
// RUN: %minicc -I%duktape %s -o %t.host.ll
// RUN: %clang19 %t.host.ll %t.duktape.ll -lm -o %t 2>&1 | count 0
// RUN: %t %S/Inputs/language.js %S/Inputs/library.js | diff %t.expected -
// RUN: %clang %t.host.ll %t.duktape.ll -lm -o %t 2>&1 | count 0
// RUN: %t %S/Inputs/language.js %S/Inputs/library.js | diff %t.expected -
//
// RUN: %minicc -fbackend=native -g -I%duktape %s %duktape/duktape.c -lm -o %t
// RUN: %t %S/Inputs/language.js %S/Inputs/library.js | diff %t.expected -
// RUN: %minicc -fbackend=native %t.host.ll %t.duktape.ll -lm -o %t
// RUN: %t %S/Inputs/language.js %S/Inputs/library.js | diff %t.expected -
//
// RUN: %minicc -O2 -I%duktape %s %duktape/duktape.c -lm -o %t
// RUN: %t %S/Inputs/language.js %S/Inputs/library.js | diff %t.expected -

// CHECK: primes below 20000: 2262
// CHECK: end of language.js
// CHECK: end of library.js

#include "duktape.h"

#include <stdio.h>

static duk_ret_t print(duk_context *context) {
    duk_idx_t count = duk_get_top(context);
    for (duk_idx_t i = 0; i < count; i++)
        printf("%s%s", i ? " " : "", duk_safe_to_string(context, i));
    putchar('\n');
    return 0;
}

static int run(duk_context *context, const char *path) {
    static char script[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 1;
    }
    size_t length = fread(script, 1, sizeof script, file);
    fclose(file);

    int failed = duk_peval_lstring(context, script, length) != 0;
    if (failed)
        fprintf(stderr, "%s: %s\n", path, duk_safe_to_stacktrace(context, -1));
    duk_pop(context);
    return failed;
}

int main(int argc, char **argv) {
    duk_context *context = duk_create_heap_default();
    duk_push_c_function(context, print, DUK_VARARGS);
    duk_put_global_string(context, "print");
    int failed = 0;
    for (int i = 1; i < argc; i++)
        failed |= run(context, argv[i]);
    duk_destroy_heap(context);
    return failed;
}
