// RUN: %minicc -fsyntax-only %s
// RUN: %verify %s -flax-vector-conversions
// RUN: not %minicc -fsyntax-only -fno-lax-vector-conversions %s 2>&1 | grep -c ': error:' | grep -x 4

typedef int ints __attribute__((vector_size(16)));
typedef int same __attribute__((vector_size(16)));
typedef short shorts __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

void convert(ints i, same j, shorts s, floats f) {
  i = j + (ints)f;
  i = f < f;
  i = s;
  i = i + s;
  i = f;     // error: assigning to
  i = i + f; // error: invalid operands
}
