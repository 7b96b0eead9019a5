// Each -std= has its own keywords and macros.
// RUN: %minicc -fsyntax-only -w %s -DVERSION=201710 -DGNU
// RUN: %minicc -fsyntax-only -w %s -DVERSION=0 -std=c89
// RUN: %minicc -fsyntax-only -w %s -DVERSION=0 -std=gnu89 -DGNU
// RUN: %minicc -fsyntax-only -w %s -DVERSION=199901 -std=c99
// RUN: %minicc -fsyntax-only -w %s -DVERSION=201112 -std=gnu11 -DGNU
// RUN: %minicc -fsyntax-only -w %s -DVERSION=201710 -std=c17
// RUN: %minicc -fsyntax-only -w %s -DVERSION=202311 -std=c23
// RUN: %minicc -fsyntax-only -w %s -DVERSION=202311 -std=gnu23 -DGNU
#if __STDC_VERSION__ != VERSION || defined GNU == defined __STRICT_ANSI__ || defined GNU != defined linux
#error wrong macros
#endif
#if defined __GNUC_GNU_INLINE__ != (VERSION == 0)
#error wrong inline rules
#endif

#if VERSION == 0
int restrict;
implicit_int(x) { return implicit_declaration(x); }
#else
void qualified(int *restrict p);
#endif

#if VERSION == 0 && !defined GNU
int inline;
#else
static inline void inlined(void) {}
#endif

#ifdef GNU
extern typeof(1) renamed asm("other");
#else
int asm;
#endif

#if VERSION < 202311
int bool, true, nullptr, constexpr, typeof_unqual, static_assert, alignas, thread_local;
#else
static_assert(true);
#endif

#if VERSION < 202311 && !defined GNU
int typeof;
#endif

int defer;
static __inline__ void always(__typeof__(1) *__restrict p) { __asm__(""); }
