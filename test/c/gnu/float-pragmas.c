// A pragma gives or takes a liberty for the rest of its scope, whatever the command line says.
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck --check-prefixes=CHECK,PLAIN %s
// RUN: %minicc -S -emit-llvm -ffast-math %s -o - | FileCheck --check-prefixes=CHECK,FAST %s
// RUN: %minicc -S -emit-llvm -O1 %s -o - | FileCheck --check-prefix=FUSED %s
// RUN: %verify %s -DWRONG

// CHECK-LABEL: @nested
double nested(double x) {
    {
#pragma clang fp reassociate(off) reciprocal(on)
        // PLAIN: fadd arcp double
        // FAST: fadd nnan ninf nsz arcp contract afn double
        x += 1;
        {
#pragma float_control(precise, on)
            // CHECK: fsub double
            x -= 2;
        }
    }
    // PLAIN: fdiv double
    // FAST: fdiv fast double
    return x / 3;
}

#pragma float_control(precise, off, push)
// CHECK-LABEL: @loose
// CHECK: fadd fast double
double loose(double x) { return x + 1; }
#pragma float_control(pop)

#pragma STDC FP_CONTRACT OFF
// CHECK-LABEL: @apart
// PLAIN: fmul double
// FAST: fmul reassoc nnan ninf nsz arcp afn double
double apart(double x) { return x * x + 1; }
// CHECK-LABEL: @fused
// FUSED-NOT: call {{.*}}fmuladd
// FUSED: define {{.*}}@fused
// FUSED: call double @llvm.fmuladd
double fused(double x) {
#pragma STDC FP_CONTRACT ON
    return x * x + 1;
}

// CHECK-LABEL: @full_range
// CHECK: call {{.*}}@__muldc3
_Complex double full_range(_Complex double z) {
#pragma STDC CX_LIMITED_RANGE OFF
    return z * z;
}

// CHECK-LABEL: @trapping
// CHECK: constrained.fmul.f64({{.*}}"round.tonearest"{{.*}}"fpexcept.maytrap"
double trapping(double x) {
#pragma clang fp exceptions(maytrap)
    return x * 2;
}

#ifdef WRONG
#pragma clang fp eval_method(extended) // error: not supported
#pragma STDC FENV_ROUND FE_UPWARD      // error: not supported
#pragma float_control(pop)             // error: no matching push
#pragma clang fp reassociate(maybe)    // error: malformed
void late(double x) {
    x++;
#pragma STDC FENV_ACCESS ON // error: at the start of a compound statement
}
#endif
