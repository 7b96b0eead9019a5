#include <Step/step.h>

int (^make_counter(int step))(void);

int main(void) { return make_counter(step())() != 2; }
