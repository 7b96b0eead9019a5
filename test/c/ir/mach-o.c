// RUN: %minicc --target=arm64-apple-macos13 -w -S -emit-llvm %s -o %t.ll && FileCheck %s < %t.ll
// RUN: %minicc --target=x86_64-apple-darwin22 -w -fno-pic -S -emit-llvm %s -o - | FileCheck %s
// RUN: %minicc --target=arm64-apple-macos13 -w -c %s -o %t.o && llvm-nm -m %t.o | FileCheck %s --check-prefix=SYMBOL
// RUN: env MINICC_CLANG=%oldest_clang %minicc --target=x86_64-apple-macos13 -w -c %s -o %t.o
// RUN: llvm-nm -m %t.o | FileCheck %s --check-prefix=SYMBOL

// CHECK: target datalayout = "e-m:o-
// CHECK: target triple = "{{arm64|x86_64}}-apple-macosx13.0.0"

// CHECK-DAG: @plain = global i32 1
// SYMBOL-DAG: external _plain
int plain = 1;

// A label is the whole name. With the prefix, it names what C does.
// SYMBOL-DAG: (undefined) external exact{{$}}
// SYMBOL-DAG: (undefined) external _stat$INODE64
// SYMBOL-DAG: (undefined) external renamed
#pragma redefine_extname original renamed
int original(void), unprefixed(void) __asm__("exact"), suffixed(void) __asm__("_stat$INODE64");
extern int same __asm__("_plain");

// SYMBOL-DAG: (__DATA,__mine) non-external [no dead strip] _kept
__attribute__((used, section("__DATA, __mine, regular"))) static int kept = 2;

// SYMBOL-DAG: (__DATA,__thread_vars) external _each
_Thread_local int each;

// SYMBOL-DAG: private external _inner
// SYMBOL-DAG: ) external _shown
__private_extern__ int inner = 3;
__attribute__((visibility("protected"))) int shown = 4;

// Only what is not defined is weak.
// SYMBOL-DAG: (undefined) weak external _imported
// SYMBOL-DAG: (undefined) weak external _newer
// SYMBOL-DAG: (undefined) weak external _in_region
// SYMBOL-DAG: (undefined) external _older
// SYMBOL-DAG: (__TEXT,__text) external _ours
int imported(void) __attribute__((weak_import));
int newer(void) __attribute__((availability(ios, introduced = 1.0), availability(macos, introduced = 13.0.1)));
#pragma clang attribute push(__attribute__((availability(macos, introduced = 14))), apply_to = function)
int in_region(void), ours(void) __attribute__((weak_import));
int older(void) __attribute__((availability(macosx, introduced = 10_15)));
#pragma clang attribute pop
int ours(void) { return 0; }

// CHECK-DAG: @first = global ptr [[STRING:@.str.[0-9]+]],
// CHECK-DAG: @second = global ptr [[STRING]],
// CHECK-DAG: [[STRING]] = {{.*}} @__CFConstantStringClassReference, i32 1992, {{.*}} i64 2 }, section "__DATA,__cfstring"
// CHECK-DAG: c"hi\00", section "__TEXT,__cstring,cstring_literals"
// CHECK-DAG: @__CFConstantStringClassReference, i32 2000, {{.*}} i64 3 }, section "__DATA,__cfstring"
// CHECK-DAG: [i16 233, i16 -10179, i16 -8704, i16 0], section "__TEXT,__ustring", align 2
#define CFSTR(text) __builtin___CFStringMakeConstantString("" text "")
const void *first = CFSTR("hi"), *second = CFSTR("h" "i"), *wide = CFSTR("\u00e9\U0001f600");

// CHECK-DAG: c"v16@?0@?<i@?*@?<v@?d>>8\00"
void *block = ^(int (^inner)(const char *, void (^)(double))) {};

#pragma options align=packed
struct tight { char c; long l; };
#pragma align=natural
struct loose { char c; long l; };
#pragma options align=reset
struct tight_again { char c; long l; };
#pragma options align=reset
_Static_assert(sizeof(struct tight) == 9 && sizeof(struct loose) == 16 && sizeof(struct tight_again) == 9, "");

// Apple's malloc, and so its compiler, promises 16 bytes.
// CHECK-LABEL: define i32 @through(
// CHECK: load i32, ptr %{{.*}}, align 16
struct line { _Alignas(64) int n; };
int through(struct line *line) { return line->n; }

// Apple's headers check each copy, unless it is known to fit.
// CHECK-LABEL: define void @fill(
// CHECK: call void @llvm.memset
// CHECK: call ptr @__memset_chk(ptr %{{.*}}, i32 0, i64 9, i64 8)
void fill(char *p) {
  __builtin___memset_chk(p, 0, 8, 8);
  __builtin___memset_chk(p, 0, 9, 8);
}

// No mathematical function sets errno.
// CHECK-LABEL: define float @root(
// CHECK: call float @llvm.sqrt.f32(
float sqrtf(float), root(float x);
float root(float x) { return sqrtf(x); }

// CHECK-LABEL: define i32 @use(
// CHECK: icmp ne ptr @newer, null
// CHECK-NOT: @__isPlatformVersionAtLeast(i32 1, i32 13,
// CHECK: call i32 @__isPlatformVersionAtLeast(i32 1, i32 14, i32 2, i32 0)
int use(void) {
  if (newer && __builtin_available(macOS 13, *) && __builtin_available(iOS 17, macOS 14.2, *)) return newer();
  return original() + unprefixed() + suffixed() + same + each + imported() + in_region() + older();
}

// CHECK: attributes {{.*}} ssp {{.*}}"frame-pointer"="all"
// CHECK-NOT: PIE Level
