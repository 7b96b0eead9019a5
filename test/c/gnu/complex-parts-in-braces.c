// RUN: %minicc -Werror %s -o %t && %t
#include "../Inputs/check.h"

_Complex double fixed = {1, 2};

int main(int count, char **arguments) {
    _Complex float varying = {count, 4};
    EXPECT(__real__ fixed == 1 && __imag__ fixed == 2 && __real__ varying == 1 && __imag__ varying == 4);
}
