// An atomic compound assignment computes what a plain one does: in the type of
// the usual conversions, with the operand's own sign. clang 22 does not.
// RUN: %minicc %s -w -o %t && %t
// RUN: %minicc -O2 %s -w -o %t && %t
#include "../Inputs/check.h"

#define SAME(T, start, operator, operand) { \
    _Atomic T atomic = start; \
    T plain = start; \
    EXPECT((atomic operator OPAQUE(operand)) == (plain operator OPAQUE(operand)) && atomic == plain); \
  }
#define STEPS(T, start, operator) { \
    _Atomic T atomic = start; \
    T plain = start; \
    EXPECT(atomic operator == plain operator && operator atomic == operator plain && atomic == plain); \
  }
#define ARITHMETIC(T, start, operand) \
  SAME(T, start, +=, operand) SAME(T, start, -=, operand) SAME(T, start, *=, operand) SAME(T, start, /=, operand)
#define INTEGER(T, start, operand) \
  ARITHMETIC(T, start, operand) \
  SAME(T, start, %=, operand) SAME(T, start, &=, operand) SAME(T, start, |=, operand) SAME(T, start, ^=, operand)
#define ALL(T) \
  INTEGER(T, -100, 7) INTEGER(T, -100, -7) INTEGER(T, 100, 300) INTEGER(T, -100, 7u) INTEGER(T, -100, 0x100000003) \
  ARITHMETIC(T, 50, 1.5) ARITHMETIC(T, 50, 0.5f) \
  SAME(T, -100, >>=, 2) SAME(T, 100, <<=, 9) STEPS(T, 127, ++) STEPS(T, 0, --)

int main(void) {
  ALL(signed char) ALL(char) ALL(unsigned char) ALL(short) ALL(unsigned short)
  ALL(int) ALL(unsigned) ALL(long) ALL(unsigned long) ALL(_Bool)
  ARITHMETIC(float, 0.1f, 0.3) ARITHMETIC(double, -7, 2) ARITHMETIC(double, 0.1, 0.3L) STEPS(float, 0.5f, ++)

  long items[8], *_Atomic pointer = items;
  EXPECT((pointer += 5) == items + 5 && pointer-- == items + 5 && (pointer -= (signed char)-1) == items + 5);

  // The operands are evaluated once.
  _Atomic short cells[2] = {0, -9};
  cells[note(1)] /= note(3);
  EXPECT(cells[1] == -3 && trace_length == 2);
}
