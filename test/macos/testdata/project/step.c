#include "step.h"

int step(void) { return 2; }
