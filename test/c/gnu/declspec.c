// RUN: %minicc -fdeclspec -Werror %s -o %t && %t
// RUN: %minicc -fdeclspec -S -emit-llvm %s -o - | FileCheck %s
// RUN: %verify %s -fdeclspec -DMISTAKES

#if !__has_declspec_attribute(noinline) || __has_declspec_attribute(dllexport)
#error
#endif

// CHECK-DAG: @own = {{.*}}thread_local
// CHECK-DAG: @placed = {{.*}}section "mine", align 64
__declspec(thread) int own = 1;
__declspec(allocate("mine") align(64)) int placed = 2;

// An alignment before a definition is the type's, and before anything else the variable's.
__declspec(align(32)) struct before { char c; } first;
struct __declspec(align(16)) after { char c; };
struct plain { char c; };
__declspec(align(32)) struct plain second;
typedef __declspec(align(8)) struct { char c; } named;
__declspec(align(16)) typedef const struct { char c; } apart;
_Static_assert(sizeof(apart) == 16, "");
struct member { char c; __declspec(align(8)) int n; };
_Static_assert(sizeof(struct before) == 32 && sizeof(struct after) == 16 && sizeof(named) == 8, "");
_Static_assert(sizeof second == 1 && __alignof__(second) == 32 && sizeof(struct member) == 16, "");

// CHECK-DAG: attributes {{.*}}noinline noreturn
__declspec(noreturn) void __declspec(noinline) __declspec() stop(int status) { __builtin_exit(status); }

#ifdef MISTAKES
__declspec(dllexport) int shared;          // warning: unknown attribute 'dllexport' ignored
__declspec(selectany) int any = 1;         // error: the 'selectany' attribute is not supported
#endif

int main(void) { stop(own + placed != 3); }
