// What code asks of a compiler that says it is clang.
// RUN: %minicc -fsyntax-only %s && %clang -fsyntax-only %s
// RUN: %minicc -fsyntax-only -std=c23 %s && %minicc -fsyntax-only --target=aarch64-linux-gnu %s
#define NAME int
_Static_assert(__is_identifier(NAME) && __is_identifier(printf) && __is_identifier(wchar_t), "");
_Static_assert(!__is_identifier(int) && !__is_identifier(_Float16) && !__is_identifier(__typeof__) && !__is_identifier(1), "");
_Static_assert(__is_identifier(nullptr) == (__STDC_VERSION__ < 202311), "");
#if !__has_builtin(__is_target_os) || !__is_target_os(linux) || !__is_target_os(Linux) || __is_target_os(macos)
#error the system
#endif
#if !__is_target_environment(gnu) || __is_target_environment(musl) || __is_target_vendor(apple) || __is_target_variant_os(ios)
#error the rest of the triple
#endif
#if __is_target_arch(x86_64) != defined __x86_64__ || __is_target_arch(arm64) != defined __aarch64__ || __is_target_arch(i386)
#error the architecture
#endif
#if !__has_constexpr_builtin(__builtin_clz) || !__has_constexpr_builtin(__builtin_nan) || __has_constexpr_builtin(__builtin_trap)
#error constant builtins
#endif
#if !__has_attribute(error) || !__has_attribute(diagnose_if) || !__has_attribute(pass_object_size) || !__has_extension(c_countof)
#error attributes
#endif
#include <stdcountof.h>
extern int grid[3][4];
_Static_assert(countof(grid) == 3 && _Countof(grid[0]) == 4 && _Countof(char[7]) == 7, "");
