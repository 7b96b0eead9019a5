// RUN: %minicc -E -P %s | FileCheck %s --check-prefix=NONE
// RUN: %minicc -E -P -fsanitize=undefined,memory -fno-sanitize=shift-base %s | FileCheck %s --check-prefix=SOME
// RUN: %clang -E -P -fsanitize=undefined -fno-sanitize=shift-base %s | FileCheck %s --check-prefix=CLANG
// RUN: %minicc -E -P -ftrapv -fsanitize=unsigned-integer-overflow %s | FileCheck %s --check-prefix=NONE
// NONE: 0 0 0 0 0
// SOME: 1 1 1 0 1
// CLANG: 1 1 1 0 0
#define HAS(name) __has_feature(name##_sanitizer)
HAS(undefined_behavior) HAS(array_bounds) HAS(shift) HAS(shift_base) HAS(memory)
