// RUN: %minicc -std=c23 -E -P %s | FileCheck %s

#embed "Inputs/two.txt" suffix(, 0)
// CHECK: 65,66, 0

#embed "Inputs/two.txt" limit(0) if_empty(none)
// CHECK-NEXT: none

// A device has no size, and is read only as far as the limit.
#embed "/dev/zero" limit(3)
// CHECK-NEXT: 0,0,0{{$}}

#if __has_embed("Inputs/two.txt") == __STDC_EMBED_FOUND__
found
#endif
// CHECK-NEXT: found
