static inline __attribute__((always_inline)) int square(int n) {
  static int uses;
  int copy = n;
  uses++;
  return copy * n;
}

static inline __attribute__((always_inline)) int sum_of_squares(int count) {
  int squares[count];
  int total = 0;
  for (int i = 0; i < count; i++)
    total += squares[i] = square(i + 1);
  return total;
}
