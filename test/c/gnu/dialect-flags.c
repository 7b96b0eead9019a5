// RUN: %minicc -trigraphs -fno-asm -Wno-trigraphs %s -o %t && %t
// RUN: not %minicc -trigraphs -fno-asm -fasm -fsyntax-only %s
int asm = 2, typeof = 3;
int main(void) ??<
  return asm * typeof != 6 || sizeof "??!" != 2;
??>
