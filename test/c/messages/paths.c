// Paths with spaces, quotes, accents and a leading dash work at every stage.
// REQUIRES: native
// RUN: rm -rf %t && mkdir -p "%t/-my \"dîr\" #1 $x" && cd %t
// RUN: cp %s "./-it's é.c"
// RUN: echo "const char *header = __FILE__;" > "./-my \"dîr\" #1 $x/a b.h"
// DEFINE: %{minicc} = %minicc -g "-I-my \"dîr\" #1 $x" "./-it's é.c"

// RUN: %{minicc} -o "./-the 'program'" && "./-the 'program'" | FileCheck %s
// RUN: %{minicc} -E -o "-é.i" && %minicc -c "./-é.i" && %minicc "./-é.o" && ./a.out | FileCheck %s
// CHECK: [./-it's é.c] [-my "dîr" #1 $x/a b.h]

// Make reads the rule as naming the same files.
// RUN: %{minicc} -c -MMD -MP -MF rule.d -o "o ut.o"
// RUN: %{minicc} -MM -MQ "o ut.o" > Makefile && /usr/bin/printf '\t@echo stale\n' >> Makefile
// RUN: make -q "o ut.o"
// RUN: touch -d tomorrow "./-my \"dîr\" #1 $x/a b.h" && not make -q "o ut.o"
// RUN: FileCheck --check-prefix=RULE %s < rule.d
// RULE:      o\ ut.o: -it's\ é.c -my\ "dîr"\ \#1\ $$x/a\ b.h
// RULE-NEXT: -my\ "dîr"\ \#1\ $$x/a\ b.h:

#include <a b.h>

int printf(const char *, ...);
int main(void) { printf("[%s] [%s]\n", __FILE__, header); }
