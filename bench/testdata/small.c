// A small program with five libc headers, where start-up and headers are the cost.

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    double sum = 0;
    for (int i = 1; i < argc; i++)
        sum += isdigit((unsigned char)argv[i][0]) ? atof(argv[i]) : strlen(argv[i]);
    printf("%g\n", sqrt(sum));
    return 0;
}
