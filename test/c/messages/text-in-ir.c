// Quotes, backslashes, newlines and IR's own punctuation stay inside the name,
// string, section or assembly that holds them.
// RUN: %minicc -g -S -emit-llvm %s -o %t.ll
// RUN: %clang -S -emit-llvm -Xclang -disable-llvm-passes %t.ll -o - | FileCheck --implicit-check-not='{{^}}@escaped' %s

#define ODD "\"\n@escaped = global i8 0 ; \\22 \033"

__asm__("# \"\n# @escaped \\22");
// CHECK: module asm "# \22"
// CHECK: module asm "# @escaped \\22"

const char string[] = ODD;
// CHECK-DAG: @string = {{.*}}c"\22\0A@escaped = global i8 0 ; \\22 \1B\00"
int in_section __attribute__((section(ODD))) = 1;
// CHECK-DAG: @in_section = {{.*}}section "\22\0A@escaped = global i8 0 ; \\22 \1B"
int labelled __asm__("v" ODD) = 2;
// CHECK-DAG: @"{{(\\01)?}}v\22\0A@escaped = global i8 0 ; \\22 \1B" = {{.*}}i32 2
extern int other_name __attribute__((alias("v" ODD)));
// CHECK-DAG: @other_name = {{.*}}alias {{.*}}v\22\0A@escaped
int numbered __asm__("0") = 3;
// CHECK-DAG: @"{{(\\01)?}}0" = {{.*}}i32 3
struct étiquette { int $clé; } café = {4};
// CHECK-DAG: @"caf\C3\A9" =

#line 1 "\"\n@escaped = global i8 0 ; \\22 \033.c"
__attribute__((section("f" ODD))) int function(int entrée) {
  __asm__ volatile("# $0 %% " ODD : "+r"(entrée));
sortie_é:
  return ^{ return entrée; }();
}
// CHECK: define {{.*}}@function({{.*}}section "f\22\0A@escaped = global i8 0 ; \\22 \1B"
// CHECK: asm sideeffect "# $$0 % \22\0A@escaped = global i8 0 ; \\22 \1B"
// CHECK: !DIFile(filename: "\22\0A@escaped = global i8 0 ; \\22 \1B.c"
