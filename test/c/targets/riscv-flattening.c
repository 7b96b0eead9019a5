// Where clang 22 departs from the RISC-V psABI, minicc keeps to it.
// RUN: %minicc --target=riscv64-linux-gnu %s -o %t.ll && FileCheck %s < %t.ll

// CHECK: @zero_width(float %{{[^,]*}}, float %
struct Gap { float f; int : 0; float g; };
void zero_width(struct Gap s) {}

// CHECK: @complex_integer(i64 %{{[^,]*}})
struct Integers { _Complex short z; };
void complex_integer(struct Integers s) {}

// CHECK: @narrow_field(i8 %{{[^,]*}}, float %
struct Shared { long n : 7; float f; };
void narrow_field(struct Shared s) {}

// CHECK: !"target-abi", !"lp64d"
