// With a current glibc, hardened calls behave as plain ones, and an overflow aborts.
// REQUIRES: current-glibc
// RUN: %minicc %current_glibc -O2 -D_FORTIFY_SOURCE=2 -Wall -Wextra -Werror %s -lm -o %t && %t
// RUN: not --crash %t strcpy && not --crash %t member && not --crash %t sprintf && not --crash %t read
// RUN: not --crash %t memcpy && not --crash %t allocated && not --crash %t fgets && not --crash %t stepped
// RUN: not --crash %t constant && not --crash %t comma && not --crash %t statement
// RUN: %minicc %current_glibc -O2 -D_FORTIFY_SOURCE=3 %s -lm -o %t && %t
// RUN: not --crash %t dynamic && not --crash %t counted && not --crash %t member
// RUN: %minicc %current_glibc -O2 -D_FORTIFY_SOURCE=2 -DWRONG -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %minicc %current_glibc -O2 -D_FORTIFY_SOURCE=2 -DREFUSED -fsyntax-only %s 2>&1 | FileCheck --check-prefix=REFUSED %s
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *volatile longer = "0123456789abcdef";
static volatile size_t sixteen = 16, eight = 8;
static void *(*volatile source)(size_t) = malloc;
__attribute__((noinline, alloc_size(1))) static void *allocate(size_t size) { return source(size); }

struct account { char name[8]; int is_admin; char rest[64]; };
struct text { size_t length; char bytes[] __attribute__((counted_by(length))); };
__attribute__((noinline)) static void fill(struct text *t) { strcpy(t->bytes, longer); }

// A pointer gets the function that takes no size.
static char *(*const copy)(char *, const char *) = strcpy;
static int (*const print)(char *, size_t, const char *, ...) = &snprintf;

static int overflow(const char *how) {
    char small[8], *heap = allocate(8), *sized = allocate(eight);
    struct account account;
    struct text *text = source(100);
    int steps = 0;
    text->length = 4;
    if (!strcmp(how, "strcpy")) strcpy(small, longer);
    if (!strcmp(how, "member")) strcpy(account.name, longer);
    char *const name = account.name;
    if (!strcmp(how, "constant")) strcpy(name, longer);
    if (!strcmp(how, "comma")) strcpy((steps++, account.name), longer);
    if (!strcmp(how, "statement")) strcpy(({ account.name; }), longer);
    if (!strcmp(how, "sprintf")) sprintf(small, "%s", longer);
    if (!strcmp(how, "read")) return read(0, small, sixteen) < 0 && 0;
    if (!strcmp(how, "fgets")) return !fgets(small, sixteen, fmemopen((char *)longer, 16, "r")) && 0;
    if (!strcmp(how, "memcpy")) memcpy(small, longer, sixteen);
    if (!strcmp(how, "allocated")) strcpy(heap, longer);
    if (!strcmp(how, "stepped")) strcpy(small + steps++, longer);
    if (!strcmp(how, "dynamic")) strcpy(sized, longer);
    if (!strcmp(how, "counted")) fill(text);
    __asm__ volatile("" : : "r"(small), "r"(&account), "r"(heap), "r"(sized) : "memory");
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 1) return overflow(argv[1]);
    char line[32], *next = line;
    int file = open("/dev/null", O_RDONLY);
    (strcpy)(next++, "ab");
    copy(line + 2, "c");
    print(line + 3, 8, "%g", sqrt(argc + 3.0));
    strcat(line, "!");
#ifdef WRONG
    // CHECK: :[[@LINE+1]]:5: warning: destination buffer will always be overflown by source [-Wuser-defined-warnings]
    strcpy(line + 30, "abc");
#endif
#ifdef REFUSED
    // REFUSED: :[[@LINE+1]]:5: error: open with O_CREAT or O_TMPFILE in second argument needs 3 arguments
    open("new", O_CREAT);
#endif
    return !(file >= 0 && next == line + 1 && !strcmp(line, "abc2!"));
}
