// The inline forms copy and fill without a call, at any level.
// RUN: %minicc -c %s -o %t.o && llvm-nm %t.o | not grep mem && %minicc %t.o -o %t && %t
// RUN: %minicc -Os -c %s -o %t.o && llvm-nm %t.o | not grep mem
char from[600], to[600];
int main(int argc, char **argv) {
    __builtin_memset_inline(from, argc + 6, 500);
    __builtin_memcpy_inline(to + 1, from, 512);
    __builtin_memcpy_inline(to, from, 0);
    return !(to[0] == 0 && to[1] == 7 && to[500] == 7 && to[501] == 0);
}
