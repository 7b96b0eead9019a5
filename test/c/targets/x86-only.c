// RUN: %verify %s --target=aarch64-linux-gnu
// RUN: %verify %s --target=riscv64-linux-gnu

#if __has_attribute(ms_abi) || __has_builtin(__builtin_setjmp) || __has_include(<cpuid.h>) || defined __SIZEOF_FLOAT128__
#error these are announced, but absent
#endif

__float128 quad;                         // error: __float128 is not supported on this target
_BitInt(129) wide;                       // error: greater than 128 not supported
__attribute__((ms_abi)) void windows(void); // error: 'ms_abi' attribute is not supported

void f(void **buffer, int n, char *not_a_list) {
  __builtin_setjmp(buffer);           // error: not supported for the current target
  __builtin_longjmp(buffer, 1);       // error: not supported for the current target
  __builtin_va_arg(not_a_list, int);  // error: not 'va_list'
  __asm__("" : "=a"(n));              // error: invalid output constraint
  __asm__("" : : : "rax");            // error: unknown register name
}
