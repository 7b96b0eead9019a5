// RUN: %minicc -O2 %s -o %t && %t
// An enumeration is compatible with its underlying type, so a pointer to that may reach a member.
#include "../Inputs/check.h"

enum state { IDLE, BUSY, DONE };
struct job { int number; enum state state; };

__attribute__((noinline)) int finish(struct job *job, unsigned *state) {
  job->state = IDLE;
  *state = DONE;
  return job->state;
}

int main(void) {
  struct job job;
  EXPECT(finish(&job, (unsigned *)&job.state) == DONE);
}
