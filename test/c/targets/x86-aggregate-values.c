// IR from elsewhere may pass aggregates as values, whose members then take registers and stack one by one.
// REQUIRES: x86_64
//
// RUN: split-file %s %t.d
// DEFINE: %{type} =
// DEFINE: %{members} =
// DEFINE: %{link} = %minicc -fbackend=native '-DMEMBERS=%{members}' %t.d/main.c %t.o -o %t
// DEFINE: %{check} = sed 's/TYPE/%{type}/g' %t.d/callee.ll > %t.callee.ll && \
// DEFINE:   sed 's/TYPE/%{type}/g' %t.d/caller.ll > %t.caller.ll && \
// DEFINE:   %minicc -fbackend=llvm -c %t.callee.ll -o %t.o && %{link} %t.caller.ll && %t && \
// DEFINE:   %minicc -fbackend=llvm -c %t.caller.ll -o %t.o && %{link} %t.callee.ll && %t
//
// REDEFINE: %{type} = {i64, i32, i8}
// REDEFINE: %{members} = long a; int b; char c
// RUN: %{check}
// REDEFINE: %{type} = [3 x double]
// REDEFINE: %{members} = double a, b, c
// RUN: %{check}
// REDEFINE: %{type} = {i64, i128, x86_fp80, half, <2 x float>, i16}
// REDEFINE: %{members} = long n; __int128 a; long double b; short half; pair p; short c
// RUN: %{check}

//--- callee.ll
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
define TYPE @last(i64 %a, TYPE %b, TYPE %c, TYPE %d, ptr %copy) {
  store TYPE %c, ptr %copy
  ret TYPE %d
}

//--- caller.ll
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
declare TYPE @last(i64, TYPE, TYPE, TYPE, ptr)

define void @call(ptr %copy, ptr %result, ptr %value) {
  %v = load TYPE, ptr %value
  %got = call TYPE @last(i64 0, TYPE zeroinitializer, TYPE %v, TYPE %v, ptr %copy)
  store TYPE %got, ptr %result
  ret void
}

//--- main.c
typedef float pair __attribute__((vector_size(8)));
struct value { MEMBERS; };
void call(struct value *copy, struct value *result, struct value *value);

static int is_right(struct value v) { return v.a == 1 && v.b == 2 && v.c == 3; }

int main(void) {
    struct value copy, result, value = {.a = 1, .b = 2, .c = 3};
    call(&copy, &result, &value);
    return !is_right(copy) || !is_right(result);
}
