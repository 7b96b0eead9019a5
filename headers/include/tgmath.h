/* Type-generic math (C23 7.27).
 *
 * Each macro picks a function with _Generic and calls it. An argument is
 * written twice, once for its type and once for its value, and never again:
 * the text of nested calls grows by that factor at each level. */
#if defined __APPLE__ && __has_include_next(<tgmath.h>)
#include_next <tgmath.h> /* <simd/math.h> adds to the overloads in that one */
#elif !defined __TGMATH_H
#define __TGMATH_H

#include <complex.h>
#include <math.h>

/* A zero of the type that an argument counts as. Adding the widest integer
 * turns every integer into that one type and leaves a floating type alone. */
__extension__ typedef unsigned __int128 __tg_integer;
#define __tg_type(x) \
  _Generic((x) + (__tg_integer)0, __tg_integer: 0., float: 0.f, double: 0., long double: 0.L, \
           float _Complex: (float _Complex)0, double _Complex: (double _Complex)0, \
           long double _Complex: (long double _Complex)0)

/* The function of a family that takes the type of zero. */
#define __tg_real(name, zero) _Generic(zero, float: name##f, double: name, long double: name##l)
#define __tg_either(real, name, zero) \
  _Generic(zero, float: real##f, double: real, long double: real##l, \
           float _Complex: name##f, double _Complex: name, long double _Complex: name##l)

#define acos(x) __tg_either(acos, cacos, __tg_type(x))(x)
#define asin(x) __tg_either(asin, casin, __tg_type(x))(x)
#define atan(x) __tg_either(atan, catan, __tg_type(x))(x)
#define acosh(x) __tg_either(acosh, cacosh, __tg_type(x))(x)
#define asinh(x) __tg_either(asinh, casinh, __tg_type(x))(x)
#define atanh(x) __tg_either(atanh, catanh, __tg_type(x))(x)
#define cos(x) __tg_either(cos, ccos, __tg_type(x))(x)
#define sin(x) __tg_either(sin, csin, __tg_type(x))(x)
#define tan(x) __tg_either(tan, ctan, __tg_type(x))(x)
#define cosh(x) __tg_either(cosh, ccosh, __tg_type(x))(x)
#define sinh(x) __tg_either(sinh, csinh, __tg_type(x))(x)
#define tanh(x) __tg_either(tanh, ctanh, __tg_type(x))(x)
#define exp(x) __tg_either(exp, cexp, __tg_type(x))(x)
#define log(x) __tg_either(log, clog, __tg_type(x))(x)
#define sqrt(x) __tg_either(sqrt, csqrt, __tg_type(x))(x)
#define fabs(x) __tg_either(fabs, cabs, __tg_type(x))(x)
#define pow(x, y) __tg_either(pow, cpow, __tg_type(x) + __tg_type(y))(x, y)

#define cbrt(x) __tg_real(cbrt, __tg_type(x))(x)
#define ceil(x) __tg_real(ceil, __tg_type(x))(x)
#define erf(x) __tg_real(erf, __tg_type(x))(x)
#define erfc(x) __tg_real(erfc, __tg_type(x))(x)
#define exp2(x) __tg_real(exp2, __tg_type(x))(x)
#define expm1(x) __tg_real(expm1, __tg_type(x))(x)
#define floor(x) __tg_real(floor, __tg_type(x))(x)
#define ilogb(x) __tg_real(ilogb, __tg_type(x))(x)
#define lgamma(x) __tg_real(lgamma, __tg_type(x))(x)
#define llrint(x) __tg_real(llrint, __tg_type(x))(x)
#define llround(x) __tg_real(llround, __tg_type(x))(x)
#define log10(x) __tg_real(log10, __tg_type(x))(x)
#define log1p(x) __tg_real(log1p, __tg_type(x))(x)
#define log2(x) __tg_real(log2, __tg_type(x))(x)
#define logb(x) __tg_real(logb, __tg_type(x))(x)
#define lrint(x) __tg_real(lrint, __tg_type(x))(x)
#define lround(x) __tg_real(lround, __tg_type(x))(x)
#define nearbyint(x) __tg_real(nearbyint, __tg_type(x))(x)
#define rint(x) __tg_real(rint, __tg_type(x))(x)
#define round(x) __tg_real(round, __tg_type(x))(x)
#define tgamma(x) __tg_real(tgamma, __tg_type(x))(x)
#define trunc(x) __tg_real(trunc, __tg_type(x))(x)

#define atan2(x, y) __tg_real(atan2, __tg_type(x) + __tg_type(y))(x, y)
#define copysign(x, y) __tg_real(copysign, __tg_type(x) + __tg_type(y))(x, y)
#define fdim(x, y) __tg_real(fdim, __tg_type(x) + __tg_type(y))(x, y)
#define fmax(x, y) __tg_real(fmax, __tg_type(x) + __tg_type(y))(x, y)
#define fmin(x, y) __tg_real(fmin, __tg_type(x) + __tg_type(y))(x, y)
#define fmod(x, y) __tg_real(fmod, __tg_type(x) + __tg_type(y))(x, y)
#define hypot(x, y) __tg_real(hypot, __tg_type(x) + __tg_type(y))(x, y)
#define nextafter(x, y) __tg_real(nextafter, __tg_type(x) + __tg_type(y))(x, y)
#define remainder(x, y) __tg_real(remainder, __tg_type(x) + __tg_type(y))(x, y)
#define remquo(x, y, quotient) __tg_real(remquo, __tg_type(x) + __tg_type(y))(x, y, quotient)
#define fma(x, y, z) __tg_real(fma, __tg_type(x) + __tg_type(y) + __tg_type(z))(x, y, z)

#define frexp(x, y) __tg_real(frexp, __tg_type(x))(x, y)
#define ldexp(x, y) __tg_real(ldexp, __tg_type(x))(x, y)
#define nexttoward(x, y) __tg_real(nexttoward, __tg_type(x))(x, y)
#define scalbn(x, y) __tg_real(scalbn, __tg_type(x))(x, y)
#define scalbln(x, y) __tg_real(scalbln, __tg_type(x))(x, y)

/* musl has macros for the two parts of a number. */
#undef cimag
#undef creal
#define carg(x) __tg_either(carg, carg, __tg_type(x))(x)
#define cimag(x) __tg_either(cimag, cimag, __tg_type(x))(x)
#define conj(x) __tg_either(conj, conj, __tg_type(x))(x)
#define cproj(x) __tg_either(cproj, cproj, __tg_type(x))(x)
#define creal(x) __tg_either(creal, creal, __tg_type(x))(x)

/* Each of these works where the C library declares the functions. */
#if __STDC_VERSION__ >= 202311L
#define __STDC_VERSION_TGMATH_H__ 202311L

#define acospi(x) __tg_real(acospi, __tg_type(x))(x)
#define asinpi(x) __tg_real(asinpi, __tg_type(x))(x)
#define atanpi(x) __tg_real(atanpi, __tg_type(x))(x)
#define cospi(x) __tg_real(cospi, __tg_type(x))(x)
#define exp10(x) __tg_real(exp10, __tg_type(x))(x)
#define exp10m1(x) __tg_real(exp10m1, __tg_type(x))(x)
#define exp2m1(x) __tg_real(exp2m1, __tg_type(x))(x)
#define llogb(x) __tg_real(llogb, __tg_type(x))(x)
#define log10p1(x) __tg_real(log10p1, __tg_type(x))(x)
#define log2p1(x) __tg_real(log2p1, __tg_type(x))(x)
#define logp1(x) __tg_real(logp1, __tg_type(x))(x)
#define nextdown(x) __tg_real(nextdown, __tg_type(x))(x)
#define nextup(x) __tg_real(nextup, __tg_type(x))(x)
#define roundeven(x) __tg_real(roundeven, __tg_type(x))(x)
#define rsqrt(x) __tg_real(rsqrt, __tg_type(x))(x)
#define sinpi(x) __tg_real(sinpi, __tg_type(x))(x)
#define tanpi(x) __tg_real(tanpi, __tg_type(x))(x)

#define atan2pi(x, y) __tg_real(atan2pi, __tg_type(x) + __tg_type(y))(x, y)
#define fmaximum(x, y) __tg_real(fmaximum, __tg_type(x) + __tg_type(y))(x, y)
#define fmaximum_mag(x, y) __tg_real(fmaximum_mag, __tg_type(x) + __tg_type(y))(x, y)
#define fmaximum_mag_num(x, y) __tg_real(fmaximum_mag_num, __tg_type(x) + __tg_type(y))(x, y)
#define fmaximum_num(x, y) __tg_real(fmaximum_num, __tg_type(x) + __tg_type(y))(x, y)
#define fminimum(x, y) __tg_real(fminimum, __tg_type(x) + __tg_type(y))(x, y)
#define fminimum_mag(x, y) __tg_real(fminimum_mag, __tg_type(x) + __tg_type(y))(x, y)
#define fminimum_mag_num(x, y) __tg_real(fminimum_mag_num, __tg_type(x) + __tg_type(y))(x, y)
#define fminimum_num(x, y) __tg_real(fminimum_num, __tg_type(x) + __tg_type(y))(x, y)
#define powr(x, y) __tg_real(powr, __tg_type(x) + __tg_type(y))(x, y)

#define compoundn(x, y) __tg_real(compoundn, __tg_type(x))(x, y)
#define pown(x, y) __tg_real(pown, __tg_type(x))(x, y)
#define rootn(x, y) __tg_real(rootn, __tg_type(x))(x, y)
#define fromfp(x, direction, width) __tg_real(fromfp, __tg_type(x))(x, direction, width)
#define fromfpx(x, direction, width) __tg_real(fromfpx, __tg_type(x))(x, direction, width)
#define ufromfp(x, direction, width) __tg_real(ufromfp, __tg_type(x))(x, direction, width)
#define ufromfpx(x, direction, width) __tg_real(ufromfpx, __tg_type(x))(x, direction, width)

/* An operation that rounds its result to a narrower type has no form for float operands. */
#define __tg_to_float(name, zero) _Generic(zero, float: name, double: name, long double: name##l)
#define fadd(x, y) __tg_to_float(fadd, __tg_type(x) + __tg_type(y))(x, y)
#define fsub(x, y) __tg_to_float(fsub, __tg_type(x) + __tg_type(y))(x, y)
#define fmul(x, y) __tg_to_float(fmul, __tg_type(x) + __tg_type(y))(x, y)
#define fdiv(x, y) __tg_to_float(fdiv, __tg_type(x) + __tg_type(y))(x, y)
#define ffma(x, y, z) __tg_to_float(ffma, __tg_type(x) + __tg_type(y) + __tg_type(z))(x, y, z)
#define fsqrt(x) __tg_to_float(fsqrt, __tg_type(x))(x)
#define dadd(x, y) daddl(x, y)
#define dsub(x, y) dsubl(x, y)
#define dmul(x, y) dmull(x, y)
#define ddiv(x, y) ddivl(x, y)
#define dfma(x, y, z) dfmal(x, y, z)
#define dsqrt(x) dsqrtl(x)
#endif

#endif
