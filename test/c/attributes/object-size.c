// What pass_object_size, alloc_size and counted_by tell __builtin_object_size, with or without the optimiser.
// RUN: %minicc %s -o %t && %t && %minicc -O2 -g %s -o %t && %t
// RUN: %clang -DCLANG -O2 %s -o %t && %t
#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#define SIZE __builtin_object_size
#define DYNAMIC __builtin_dynamic_object_size
#define PASS(kind) const __attribute__((pass_object_size(kind)))

static size_t whole(void *PASS(0) p) { return SIZE(p, 0); }
static size_t member(char *PASS(1) p) { return SIZE(p, 1); }
static size_t forwarded(void *PASS(0) p) { return whole(p); }
static size_t second(int n, void *PASS(0) p, double d, void *PASS(0) q, ...) {
    va_list rest;
    va_start(rest, q);
    size_t sum = n + SIZE(p, 0) + d + SIZE(q, 1) + va_arg(rest, int);
    va_end(rest);
    return sum;
}
__attribute__((overloadable)) static int knows(void *p) { return 0; }
__attribute__((overloadable)) static int knows(void *PASS(0) p) { return 1; }

__attribute__((noinline, alloc_size(1))) void *one(size_t n) { return malloc(n); }
__attribute__((noinline, alloc_size(3, 2))) void *many(double unused, int n, long size) { return calloc(n, size); }

struct list { int count; short items[] __attribute__((counted_by(count))); };
struct nested { struct { unsigned char count; }; struct { long tag; int items[] __attribute__((counted_by(count))); }; };
struct view { long count; int *items __attribute__((counted_by(count))); void *bytes __attribute__((sized_by(count))); };

__attribute__((noinline)) static void check_counts(struct list *l, struct nested *n, struct view *v, int i) {
    assert(DYNAMIC(l->items, 0) == 10 && DYNAMIC(l->items, 1) == 10 && DYNAMIC(&l->items[i], 1) == 8);
    assert(DYNAMIC(&l->items[9 * i], 0) == 0 && DYNAMIC(&l->items[-i], 0) == 0 && DYNAMIC(&l->count, 0) == 14);
    assert(DYNAMIC(n->items, 1) == 800);
    assert(DYNAMIC(v->items, 0) == 28 && DYNAMIC(&v->items[i], 0) == 24 && DYNAMIC(v->bytes, 0) == 7);
    *__builtin_counted_by_ref(l->items) = -1;
    assert(l->count == -1 && DYNAMIC(l->items, 0) == 0);
}

int main(int argc, char **argv) {
    struct { char first[6], last[10]; } pair;
    char *walker = pair.first;
    assert(whole(pair.first) == 16 && member(pair.first + 1) == 5 && forwarded(&pair.last) == 10);
    assert(second(1, &pair, 2, pair.last, 100) == 129);
    assert(whole(walker++) >= 16 && walker == pair.first + 1);
    int (*plain)(void *) = knows;
    assert(knows(&pair) == 1 && plain(&pair) == 0);

    char *const fixed = one(24);
    assert(SIZE(fixed + 4, 0) == 20 && SIZE(many(0, 3, 5), 0) == 15);
#ifdef __OPTIMIZE__
    char *grown = many(0, argc + 1, 7);
    assert(DYNAMIC(grown, 0) == 14);
#endif
    struct list *l = malloc(100);
    struct nested *n = malloc(1000);
    l->count = 5;
    n->count = 200;
    check_counts(l, n, &(struct view){7, malloc(28), malloc(7)}, argc);
}
