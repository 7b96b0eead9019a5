// RUN: %minicc -fsyntax-only %s
#pragma clang attribute push(__attribute__((ms_struct)), apply_to = record)
struct inside { char a : 1; int b : 1; };
enum colour { red };
#pragma clang attribute pop
struct outside { char a : 1; int b : 1; };
_Static_assert(sizeof(struct inside) == 8, "");
_Static_assert(sizeof(struct outside) == 4, "");
