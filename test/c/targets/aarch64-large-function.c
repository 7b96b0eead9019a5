// A function that is longer than a conditional branch, or adr, can reach.
// REQUIRES: aarch64
// RUN: %minicc -fbackend=native -fstack-protector-all -mbranch-protection=standard %s -o %t && %t
// RUN: llvm-nm -S -t d %t | FileCheck %s
// CHECK: {{0+[1-9][1-9][0-9]{5} t large}}
#define FOUR(s) s s s s
#define MANY(s) FOUR(FOUR(FOUR(FOUR(FOUR(FOUR(FOUR(s s)))))))

static long large(int which, _Bool skip, double d) {
    void *back = &&start, *on = &&end;
    long sum = 0, turns = 0;
start:
    switch (which) {
    case 0: sum += 1;
    case 1: sum += 2;
    case 2: sum += 4;
    case 3: sum += 8;
    case 4: break;
    case 5: goto *on;
    }
    if (!skip && d < 1 && which != 77) {
        MANY(sum = sum + 0x1111222233334444 - 0x1111222233334443;)
    }
end:
    if (++turns < 2)
        goto *back;
    return sum;
}

int main(void) { return large(2, 1, 0) != 24 || large(0, 0, 1) != 30 || large(5, 0, 0) != 0 || large(4, 0, 0) != 65536; }
