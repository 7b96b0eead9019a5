// A later declaration without parameters does not take them from the definition.
// RUN: %minicc -w %s -o %t && %t
double half(x) float x; { return x / 2; }

int main(void) {
  double half();
  return half(3.0) != 1.5;
}
