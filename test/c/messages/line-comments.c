/* RUN: %minicc -fsyntax-only -std=gnu89 -Wall -Werror %s
   RUN: %minicc -fsyntax-only -std=c99 -pedantic-errors %s
   RUN: %minicc -fsyntax-only -std=c89 -pedantic %s 2>&1 | FileCheck %s --implicit-check-not=warning:
   CHECK: [[@LINE+2]]:8: warning: {{.*}}not allowed in C89
*/
int x; // once
int y; // is enough
