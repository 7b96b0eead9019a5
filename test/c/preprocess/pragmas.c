// RUN: %minicc -E -P %s | FileCheck %s

#define ALIGNMENT 2
#define PRAGMA(text) _Pragma(#text)
before PRAGMA(pack(push, ALIGNMENT)) after
// CHECK:      before
// CHECK-NEXT: #pragma pack(push, 2)
// CHECK-NEXT: after

#pragma unknown ALIGNMENT
// CHECK-NEXT: #pragma unknown ALIGNMENT

#pragma push_macro("ALIGNMENT")
#undef ALIGNMENT
ALIGNMENT
#pragma pop_macro("ALIGNMENT")
ALIGNMENT
// CHECK-NEXT: {{^}}ALIGNMENT
// CHECK-NEXT: 2
