// RUN: %minicc -E -P -w -std=c17 %s | FileCheck --check-prefix=ISO %s
// RUN: %minicc -E -P -w -std=gnu17 %s | FileCheck --check-prefix=GNU %s
// RUN: %minicc -E -P -w -std=c23 %s | FileCheck --check-prefix=C23 %s

#define u8 macro
"??!" u8'a'
// ISO: "|" macro'a'
// GNU: "??!" macro'a'
// C23: "??!" u8'a'
