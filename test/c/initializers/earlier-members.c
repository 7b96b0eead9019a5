// A value sees the members before it, also in a range and in a variable that moves meanwhile.
// RUN: %minicc -w %s -o %t && %valgrind %t && %minicc -w -O2 %s -o %t && %t
#include <Block.h>
#include <assert.h>
struct pair { int a, b; };
struct trio { int first; int (^get)(void); int last; struct pair pair; unsigned bits : 5; };

int main(int argc, char **argv) {
    int row[6] = {[0] = argc + 1, [1 ... 2] = row[0] * 2, [3 ... 5] = row[2] + 1};
    assert(row[2] == 4 && row[5] == 5);
    struct { int n; struct pair pairs[3]; } table = {argc + 6, {[0 ... 2] = {table.n, table.n + 1}}};
    assert(table.pairs[2].a == 7 && table.pairs[2].b == 8);
    struct { int n; struct pair p; } part = {argc, .p = (struct pair){part.n + 1, 0}, .p.b = 9};
    assert(part.p.a == 2 && part.p.b == 9);

    __block struct trio t = {argc + 2, Block_copy(^{ return t.last; }), t.first * 2, {t.last, t.get()}, t.pair.b + 1};
    assert(t.first == 3 && t.get() == 6 && t.pair.a == 6 && t.pair.b == 6 && t.bits == 7);
    Block_release(t.get);
    __block int cells[3] = {argc, [1 ... 2] = cells[0] + 1};
    assert(cells[2] == 2);
}
