// The program that minicc runs gets its timers as the shell had them.
// REQUIRES: native
// RUN: %minicc %s -o %t && %t > %t.direct
// RUN: %minicc run %s | diff %t.direct -
#include <stdio.h>
#include <sys/prctl.h>

int main(void) { printf("%d\n", prctl(PR_GET_TIMERSLACK)); }
