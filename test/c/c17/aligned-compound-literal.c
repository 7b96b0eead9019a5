// _Alignas applies to the object of a compound literal (C17 6.7.5p2), which clang 22 refuses.
// RUN: %minicc %s -o %t && %t
#include "../Inputs/check.h"

char *outer[] = {&(char){1}, &(_Alignas(256) char){2}, &(_Alignas(256) char){3}};

int main(void) {
    char *volatile inner[] = {&(_Alignas(128) char){4}, &(char){5}, (_Alignas(128) char[]){6, 7}};
    EXPECT(is_aligned(outer[1], 256) && is_aligned(outer[2], 256) && *outer[2] == 3);
    EXPECT(is_aligned(inner[0], 128) && is_aligned(inner[2], 128) && inner[2][1] == 7);
}
