// A little of each thing that bitcode has a record for.
#include <stdarg.h>

int printf(const char *, ...);

typedef int lanes __attribute__((vector_size(16)));
enum colour { red = -1, green = 7 };
struct node { struct node *next; enum colour colour; unsigned low : 3; long double weight; };

static struct node nodes[2] = {{&nodes[1], red, 5, 1.5L}, {0, green, 2, 2.25L}};
_Atomic int counter;
_Thread_local __int128 wide = (__int128)1 << 100;

static int sum(int count, ...) {
    va_list list;
    va_start(list, count);
    int values[count], total = 0;
    for (int i = 0; i < count; i++)
        values[i] = va_arg(list, int);
    va_end(list);
    while (count--)
        total += values[count];
    return total;
}

int interpret(const char *code) {
    static void *const steps[] = {&&stop, &&add, &&twice};
    int result = 0;
add:
    result++;
    goto *steps[*code++ - '0'];
twice:
    result *= 2;
    goto *steps[*code++ - '0'];
stop:
    __asm__ goto("" : : "r"(result) : : never);
    return result;
never:
    return -1;
}

int main(int argc, char **argv) {
    long double weight = 0;
    for (struct node *n = nodes; n; n = n->next) {
        weight += n->weight * n->low;
        counter += n->colour;
    }
    lanes v = (lanes){1, 2, 3, 4} * argc;
    printf("%d %d %.1Lf %d %d %d\n", sum(3, 4, 5, argc), interpret("1220"), weight, counter, v[3], (int)(wide >> 98));
}
