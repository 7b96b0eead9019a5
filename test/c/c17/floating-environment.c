// Under FENV_ACCESS, each operation is done at run time, in the current mode, and raises its flags.
// RUN: %minicc %s -lm -o %t && %t && %minicc -O2 %s -lm -o %t && %t
// RUN: %minicc -O2 -DBY_FLAGS -frounding-math -ftrapping-math %s -lm -o %t && %t
#include <assert.h>
#include <complex.h>
#include <fenv.h>
#include <float.h>
#include <math.h>
#ifndef BY_FLAGS
#pragma STDC FENV_ACCESS ON
#endif

#define ROUNDS(T, e)                 \
    do {                             \
        fesetround(FE_UPWARD);       \
        T high = e;                  \
        fesetround(FE_DOWNWARD);     \
        T low = e;                   \
        fesetround(FE_TONEAREST);    \
        assert(low < high);          \
    } while (0)
#define RAISES(flags, e) (feclearexcept(FE_ALL_EXCEPT), (void)(e), assert(fetestexcept(FE_ALL_EXCEPT) == (flags)))

typedef float four __attribute__((vector_size(16)));
struct pair { double x, y; };

static void rounding(void) {
    const double three = 3;
    ROUNDS(double, 1.0 / 3.0);
    ROUNDS(double, 1 / three);
    ROUNDS(long double, 1.0L + 0x1p-200L);
    ROUNDS(float, 0.1);
    ROUNDS(float, 16777217);
    ROUNDS(double, (double)0x7FFFFFFFFFFFFFFF);
    ROUNDS(double, ((struct pair){0, 0.1 * 3.0}).y);
    ROUNDS(double, sqrt(2));
    ROUNDS(double, rint(2.5));
    ROUNDS(double, nearbyint(2.5));
    ROUNDS(long, lrintf(2.5));
    ROUNDS(float, ((four){1, 1, 1, 1} / 3)[2]);
    ROUNDS(double, creal((1.0 + 2 * I) / 3.0));
    ROUNDS(double, ^{ return 1.0 / 3.0; }());

    // What has no run time is computed in the default mode.
    fesetround(FE_UPWARD);
    static double third = 1.0 / 3.0;
    enum { TWO = (int)2.5 };
    assert(third == 0x1.5555555555555p-2 && TWO == 2);
    fesetround(FE_TONEAREST);
}

static void exceptions(void) {
    double huge = DBL_MAX, quiet = NAN, signalling = __builtin_nans("");
    RAISES(FE_DIVBYZERO, 1.0 / 0.0);
    RAISES(FE_OVERFLOW | FE_INEXACT, huge * 2);
    RAISES(FE_OVERFLOW | FE_INEXACT, (float)huge);
    RAISES(FE_INVALID, (int)huge);
    RAISES(FE_INVALID, quiet < 1);
    RAISES(0, quiet == 1);
    RAISES(0, isless(quiet, 1) + islessgreater(quiet, 1) + isunordered(quiet, 1));
    RAISES(0, assert(isnan(signalling) && !isfinite(signalling) && fpclassify(quiet) == FP_NAN && isnormal(huge)));
    RAISES(0, assert(isinf((long double)INFINITY * huge) && isnormal((long double)huge) && !isnan((float)(huge > 0))));
}

#ifndef BY_FLAGS
#pragma STDC FENV_ACCESS OFF
#endif

// The pragma holds to the end of its scope, and the function's other arithmetic stays right.
static double scoped(double x) {
    double before = x / 3;
    {
#pragma STDC FENV_ACCESS ON
        ROUNDS(double, 1.0 / 3.0);
    }
    return before + (x > 0 ? (float)x : (unsigned)x);
}

int main(int argc, char **argv) {
    rounding();
    exceptions();
    assert(scoped(argc + 2) == 4);
}
