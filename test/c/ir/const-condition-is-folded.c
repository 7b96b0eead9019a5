// RUN: %minicc %s -o %t && %t
// Even without optimisation, code under a const variable that is zero refers to nothing.
void never_defined(void);
static const int enabled = 0;

int main(int count, char **arguments) {
  const int local = 0;
  if (enabled) never_defined();
  if (local && count) never_defined();
  return enabled ? (never_defined(), 1) : 0;
}
