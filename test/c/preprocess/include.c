// RUN: %minicc -E -I %S/Inputs/user -isystem %S/Inputs/system %s | FileCheck %s

#define HEADER <wrapped.h>
#include HEADER
#include "Inputs/user/wrapped.h"
#if __has_include(HEADER) && !__has_include("absent.h")
back __LINE__
#endif

// CHECK:      # 1 "{{.*}}include.c"
// CHECK:      # 1 "{{.*}}user/wrapped.h" 1{{$}}
// CHECK:      user_wrapper
// CHECK-NEXT: # 1 "{{.*}}system/wrapped.h" 1 3
// CHECK-NEXT: system_original 2
// CHECK-NEXT: # 4 "{{.*}}user/wrapped.h" 2{{$}}
// CHECK-NEXT: # 5 "{{.*}}include.c" 2{{$}}
// CHECK-NOT:  user_wrapper
// CHECK:      back 7
