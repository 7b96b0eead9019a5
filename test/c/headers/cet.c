// Assembly that includes cet.h claims the protection that the C is built with.
// REQUIRES: x86_64
// RUN: %minicc -fcf-protection -x assembler-with-cpp -c %s -o %t.o && readelf -n %t.o | FileCheck %s
// RUN: %minicc -fcf-protection -x assembler-with-cpp -E %s | FileCheck %s --check-prefix=MARK
// RUN: %minicc -x assembler-with-cpp -c %s -o %t.o && readelf -n %t.o | not grep IBT
#include <cet.h>

// CHECK: x86 feature: IBT, SHSTK
// MARK: function: endbr64
function: _CET_ENDBR
  ret
