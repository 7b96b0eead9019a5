// A program is compiled against Debian 13's C library, and runs with it.
// REQUIRES: current-glibc
// RUN: %minicc %current_glibc %s -o %t && %t | FileCheck %s
// CHECK: 2.41 2.41
#include <gnu/libc-version.h>
#include <stdio.h>

int main(void) {
    ^{ printf("%d.%d %s\n", __GLIBC__, __GLIBC_MINOR__, gnu_get_libc_version()); }();
}
