// Every MMX, SSE, SSE2 and scalar intrinsic computes what it does with clang's headers.
// Each line of output is a hash of one intrinsic's results on edge and random inputs.
// REQUIRES: x86_64
// RUN: %clang -w %s -o %t.clang && %t.clang > %t.expected
// RUN: %minicc %s -o %t && %t | diff %t.expected -
// RUN: %minicc -O2 -funsigned-char %s -o %t && %t | diff %t.expected -
// RUN: env MINICC_CLANG=%oldest_clang %minicc %s -o %t && %t | diff %t.expected -
// RUN: env MINICC_CLANG=%clang19 %minicc %s -o %t && %t | diff %t.expected -
#include <stdio.h>
#include <x86intrin.h>

static union Operand {
  __m128 ps;
  __m128d pd;
  __m128i si;
  __m64 pi;
  float f[4];
  double d[2];
  char c[16];
  short s[8];
  int i[4];
  long long q[2];
} a, b, count, memory[2];

static unsigned long long state, hash;
static int rounds, checks;

static unsigned long long random_bits(void) {
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 32 ^ state << 21;
}

static void fill(union Operand *x, int kind) {
  static const double reals[] = {0, -0., .5, 1.5, -2.5, 1, 127.5, -129, 32768, 0x1p31, -0x1p31, 0x1p63,
                                 0x1p-140, 0x1p-1070, 1e300, __builtin_inf(), -__builtin_inf(), __builtin_nan("")};
  static const short integers[] = {0, 1, -1, 127, 128, 255, 256, -128, -129, 0x7f80, 32767, -32768};
  for (int i = 0; i < 8; i++) {
    unsigned long long bits = random_bits();
    if (kind == 0) x->s[i] = bits;
    if (kind == 1) x->s[i] = integers[bits % 12];
    if (kind == 2) x->f[i / 2] = reals[bits % 18];
    if (kind == 3) x->d[i / 4] = reals[bits % 18];
  }
}

// Not inlined, which keeps the optimised build of this file quick.
#define STEP __attribute__((noinline)) static

STEP void absorb(const void *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)bytes)[i]) * 1099511628211;
}

STEP int next(int line) {
  absorb(memory, sizeof memory);
  if (rounds == 2000) {
    printf("line %d, check %d: %016llx\n", line, ++checks, hash);
    rounds = state = hash = 0;
    return 0;
  }
  int kind = rounds++ % 4;
  fill(&a, kind), fill(&b, kind), fill(&memory[0], kind), fill(&memory[1], kind), fill(&count, 0);
  if (rounds % 7) count.q[0] = random_bits() % 70;
  return 1;
}

// C does not say whose payload survives when both operands of + or * are NaNs.
STEP __m128 one_nan_ps(__m128 x) { return _mm_or_ps(x, _mm_cmpunord_ps(x, x)); }
STEP __m128d one_nan_pd(__m128d x) { return _mm_or_pd(x, _mm_cmpunord_pd(x, x)); }

#define VALUE(...) while (next(__LINE__)) { __auto_type r = (__VA_ARGS__); absorb(&r, sizeof r); }
#define EFFECT(...) while (next(__LINE__)) __VA_ARGS__;
#define UNARY(name, as) VALUE(name(a.as))
#define BINARY(name, as) VALUE(name(a.as, b.as))
#define ALIGNED ((void *)&memory[1])
#define UNALIGNED ((void *)(memory[0].c + 3))
#define DOWN2(x) x[1], x[0]
#define DOWN4(x) x[3], x[2], DOWN2(x)
#define DOWN8(x) x[7], x[6], x[5], x[4], DOWN4(x)
#define SETTERS(suffix, one, ...) VALUE(_mm_set_##suffix(__VA_ARGS__)) VALUE(_mm_setr_##suffix(__VA_ARGS__)) VALUE(_mm_set1_##suffix(one))

// EACH(F, (extra arguments), up to twelve names) applies F to each name.
#define OPEN(...) __VA_ARGS__
#define APPLY(F, ...) F(__VA_ARGS__)
#define ONE(F, extra, ...) __VA_OPT__(APPLY(F, __VA_ARGS__, OPEN extra))
#define FOUR(F, x, p, q, r, s) ONE(F, x, p) ONE(F, x, q) ONE(F, x, r) ONE(F, x, s)
#define TWELVE(F, x, p, q, r, s, t, u, v, w, k, l, m, n, ...) FOUR(F, x, p, q, r, s) FOUR(F, x, t, u, v, w) FOUR(F, x, k, l, m, n)
#define EACH(F, extra, ...) TWELVE(F, extra, __VA_ARGS__, , , , , , , , , , , , )

#define BOTH(name, all, first) BINARY(_mm_##name##_##all, all) BINARY(_mm_##name##_##first, all)
#define COMMUTATIVE(name, all, first) \
  VALUE(one_nan_##all(_mm_##name##_##all(a.all, b.all))) VALUE(one_nan_##all(_mm_##name##_##first(a.all, b.all)))
#define TO_INT(name, all, first) BINARY(_mm_comi##name##_##first, all) BINARY(_mm_ucomi##name##_##first, all)
#define PREDICATE(p, all, first) VALUE(_mm_cmp_##all(a.all, b.all, _CMP_##p)) VALUE(_mm_cmp_##first(a.all, b.all, _CMP_##p))
#define SUFFIXED(name, suffix, as) BINARY(_mm_##name##_##suffix, as)
#define LOAD(name, address) VALUE(name(address))
#define STORE(name, address, value) EFFECT(name(address, value))
#define FLOATING(all, first, lanes) \
  EACH(COMMUTATIVE, (all, first), add, mul) \
  EACH(BOTH, (all, first), sub, div, min, max) \
  EACH(BOTH, (all, first), cmpeq, cmplt, cmple, cmpgt, cmpge, cmpneq, cmpnlt, cmpnle, cmpngt, cmpnge, cmpord, cmpunord) \
  EACH(TO_INT, (all, first), eq, lt, le, gt, ge, neq) \
  EACH(PREDICATE, (all, first), EQ_OQ, LT_OS, LE_OS, UNORD_Q, NEQ_UQ, NLT_US, NLE_US, ORD_Q) \
  EACH(SUFFIXED, (all, all), and, andnot, or, xor, unpacklo, unpackhi) \
  EACH(UNARY, (all), _mm_sqrt_##all, _mm_movemask_##all, _mm_cvt##first##_si32, _mm_cvt##first##_si64, \
       _mm_cvtt##first##_si32, _mm_cvtt##first##_si64, _mm_cvt##all##_epi32, _mm_cvtt##all##_epi32, \
       _mm_cvt##all##_pi32, _mm_cvtt##all##_pi32, _mm_cast##all##_si128) \
  EACH(UNARY, (si), _mm_cvtepi32_##all, _mm_castsi128_##all) \
  EACH(UNARY, (lanes[0]), _mm_set_##first, _mm_set_##all##1) \
  BINARY(_mm_move_##first, all) VALUE(_mm_setzero_##all()) VALUE(sizeof _mm_undefined_##all()) \
  VALUE(_mm_cvtsi32_##first(a.all, b.i[0])) VALUE(_mm_cvtsi64_##first(a.all, b.q[0])) \
  EACH(LOAD, (ALIGNED), _mm_load_##all, _mm_loadr_##all) \
  EACH(LOAD, (UNALIGNED), _mm_loadu_##all, _mm_load_##first, _mm_load1_##all, _mm_load_##all##1) \
  EACH(STORE, (ALIGNED, a.all), _mm_store_##all, _mm_storer_##all, _mm_store1_##all, _mm_store_##all##1, _mm_stream_##all) \
  EACH(STORE, (UNALIGNED, a.all), _mm_storeu_##all, _mm_store_##first)

#define ORDER(order, unused) \
  VALUE(_mm_shuffle_ps(a.ps, b.ps, order)) VALUE(_mm_shuffle_pd(a.pd, b.pd, order & 3)) \
  VALUE(_mm_shuffle_epi32(a.si, order)) VALUE(_mm_shuffle_pi16(a.pi, order)) \
  VALUE(_mm_shufflelo_epi16(a.si, order)) VALUE(_mm_shufflehi_epi16(a.si, order))
#define LANE(n, unused) \
  VALUE(_mm_extract_epi16(a.si, n)) VALUE(_mm_insert_epi16(a.si, b.i[0], n)) \
  VALUE((unsigned short)_mm_extract_pi16(a.pi, n & 3)) VALUE(_mm_insert_pi16(a.pi, b.i[0], n & 3))
#define BYTE_SHIFT(n, unused) \
  VALUE(_mm_slli_si128(a.si, n)) VALUE(_mm_srli_si128(a.si, n)) VALUE(_mm_bslli_si128(a.si, n)) VALUE(_mm_bsrli_si128(a.si, n))
#define SHIFT(name, suffix, as) VALUE(_mm_##name##_##suffix(a.as, count.as)) VALUE(_mm_##name##i_##suffix(a.as, count.i[0]))
#define OLD_SHIFT(name, unused) VALUE(_m_##name(a.pi, count.pi)) VALUE(_m_##name##i(a.pi, count.i[0]))
#define INTEGER(name, lanes) BINARY(_mm_##name##_p##lanes, pi) BINARY(_mm_##name##_ep##lanes, si)

static void floats(void) {
  FLOATING(ps, ss, f)
  SETTERS(ps, a.f[0], DOWN4(a.f))
  EACH(UNARY, (ps), _mm_sqrt_ss, _mm_rcp_ps, _mm_rcp_ss, _mm_rsqrt_ps, _mm_rsqrt_ss, _mm_cvtss_f32)
  EACH(UNARY, (ps), _mm_cvtps_pi16, _mm_cvtps_pi8, _mm_cvtps_pd, _mm_castps_pd)
  EACH(UNARY, (ps), _mm_cvt_ss2si, _mm_cvtt_ss2si, _mm_cvt_ps2pi, _mm_cvtt_ps2pi)
  EACH(UNARY, (pi), _mm_cvtpi16_ps, _mm_cvtpu16_ps, _mm_cvtpi8_ps, _mm_cvtpu8_ps)
  EACH(BINARY, (ps), _mm_movehl_ps, _mm_movelh_ps)
  BINARY(_mm_cvtpi32x2_ps, pi)
  VALUE(_mm_cvtpi32_ps(a.ps, b.pi)) VALUE(_mm_cvt_pi2ps(a.ps, b.pi)) VALUE(_mm_cvt_si2ss(a.ps, b.i[0]))
  VALUE(_mm_loadl_pi(a.ps, UNALIGNED)) VALUE(_mm_loadh_pi(a.ps, UNALIGNED))
  EACH(STORE, (UNALIGNED, a.ps), _mm_storel_pi, _mm_storeh_pi)
  EFFECT(_MM_TRANSPOSE4_PS(memory[0].ps, a.ps, memory[1].ps, b.ps))
  EFFECT(_MM_TRANSPOSE4_PS(a.ps, memory[0].ps, b.ps, memory[1].ps))
}

static void doubles(void) {
  FLOATING(pd, sd, d)
  SETTERS(pd, a.d[0], DOWN2(a.d))
  EACH(UNARY, (pd), _mm_cvtpd_ps, _mm_castpd_ps, _mm_cvtsd_f64)
  BINARY(_mm_sqrt_sd, pd) UNARY(_mm_cvtpi32_pd, pi)
  VALUE(_mm_cvtsd_ss(a.ps, b.pd)) VALUE(_mm_cvtss_sd(a.pd, b.ps))
  VALUE(_mm_loadl_pd(a.pd, UNALIGNED)) VALUE(_mm_loadh_pd(a.pd, UNALIGNED))
  EACH(STORE, (UNALIGNED, a.pd), _mm_storel_pd, _mm_storeh_pd)
}

static void integers(void) {
  EACH(INTEGER, (i8), add, sub, adds, subs, cmpeq, cmpgt, unpacklo, unpackhi)
  EACH(INTEGER, (i16), add, sub, adds, subs, cmpeq, cmpgt, unpacklo, unpackhi)
  EACH(INTEGER, (i16), madd, mulhi, mullo, min, max, packs)
  EACH(INTEGER, (i32), add, sub, cmpeq, cmpgt, unpacklo, unpackhi, packs)
  EACH(INTEGER, (u8), adds, subs, avg, min, max, sad)
  EACH(INTEGER, (u16), adds, subs, avg, mulhi)
  EACH(SUFFIXED, (si64, pi), and, andnot, or, xor, add, sub)
  EACH(SUFFIXED, (si128, si), and, andnot, or, xor)
  EACH(SUFFIXED, (epi64, si), add, sub, unpacklo, unpackhi)
  EACH(BINARY, (si), _mm_cmplt_epi8, _mm_cmplt_epi16, _mm_cmplt_epi32, _mm_packus_epi16, _mm_mul_epu32)
  EACH(BINARY, (pi), _mm_packs_pu16, _mm_mul_su32)
  EACH(SHIFT, (pi16, pi), sll, srl, sra) EACH(SHIFT, (pi32, pi), sll, srl, sra) EACH(SHIFT, (si64, pi), sll, srl)
  EACH(SHIFT, (epi16, si), sll, srl, sra) EACH(SHIFT, (epi32, si), sll, srl, sra) EACH(SHIFT, (epi64, si), sll, srl)
  EACH(BYTE_SHIFT, (), 0, 1, 7, 15, 16, 17, 255)
  EACH(ORDER, (), 0, 0x1b, 0x72, 0xc9, _MM_SHUFFLE(2, 3, 0, 1), _MM_SHUFFLE2(1, 0))
  EACH(LANE, (), 0, 1, 6, 7)
}

static void moves(void) {
  SETTERS(pi8, a.c[0], DOWN8(a.c)) SETTERS(pi16, a.s[0], DOWN4(a.s)) SETTERS(pi32, a.i[0], DOWN2(a.i))
  SETTERS(epi8, a.c[0], DOWN8(a.c), DOWN8(b.c)) SETTERS(epi16, a.s[0], DOWN8(a.s)) SETTERS(epi32, a.i[0], DOWN4(a.i))
  SETTERS(epi64, a.pi, a.pi, b.pi) BINARY(_mm_set_epi64x, q[0])
  VALUE(_mm_setzero_si64()) VALUE(_mm_setzero_si128()) VALUE(sizeof _mm_undefined_si128())
  EACH(UNARY, (i[0]), _mm_cvtsi32_si64, _mm_cvtsi32_si128, _m_from_int)
  EACH(UNARY, (q[0]), _mm_cvtsi64_m64, _mm_cvtsi64_si128, _mm_set1_epi64x, _m_from_int64)
  EACH(UNARY, (pi), _mm_cvtsi64_si32, _mm_cvtm64_si64, _mm_movemask_pi8, _mm_movpi64_epi64, _m_to_int, _m_to_int64)
  EACH(UNARY, (si), _mm_cvtsi128_si32, _mm_cvtsi128_si64, _mm_movemask_epi8, _mm_movepi64_pi64, _mm_move_epi64)
  LOAD(_mm_load_si128, ALIGNED)
  EACH(LOAD, (UNALIGNED), _mm_loadu_si128, _mm_loadl_epi64, _mm_loadu_si16, _mm_loadu_si32, _mm_loadu_si64)
  EACH(STORE, (ALIGNED, a.si), _mm_store_si128, _mm_stream_si128)
  EACH(STORE, (UNALIGNED, a.si), _mm_storeu_si128, _mm_storel_epi64, _mm_storeu_si16, _mm_storeu_si32, _mm_storeu_si64)
  STORE(_mm_stream_pi, ALIGNED, a.pi) STORE(_mm_stream_si32, ALIGNED, a.i[0]) STORE(_mm_stream_si64, ALIGNED, a.q[0])
  EFFECT(_mm_maskmoveu_si128(a.si, b.si, UNALIGNED)) EFFECT(_mm_maskmove_si64(a.pi, b.pi, UNALIGNED))
}

static void older_names(void) {
  EACH(BINARY, (pi), _m_paddb, _m_paddw, _m_paddd, _m_paddsb, _m_paddsw, _m_paddusb, _m_paddusw, _m_pand, _m_pandn, _m_por, _m_pxor)
  EACH(BINARY, (pi), _m_psubb, _m_psubw, _m_psubd, _m_psubsb, _m_psubsw, _m_psubusb, _m_psubusw, _m_pmaddwd, _m_pmulhw, _m_pmullw)
  EACH(BINARY, (pi), _m_packsswb, _m_packssdw, _m_packuswb, _m_pcmpeqb, _m_pcmpeqw, _m_pcmpeqd, _m_pcmpgtb, _m_pcmpgtw, _m_pcmpgtd)
  EACH(BINARY, (pi), _m_punpcklbw, _m_punpcklwd, _m_punpckldq, _m_punpckhbw, _m_punpckhwd, _m_punpckhdq)
  EACH(BINARY, (pi), _m_pmaxsw, _m_pmaxub, _m_pminsw, _m_pminub, _m_pmulhuw, _m_pavgb, _m_pavgw, _m_psadbw)
  EACH(OLD_SHIFT, (), psllw, pslld, psllq, psraw, psrad, psrlw, psrld, psrlq)
  UNARY(_m_pmovmskb, pi) VALUE((unsigned short)_m_pextrw(a.pi, 2)) VALUE(_m_pinsrw(a.pi, b.i[0], 1)) VALUE(_m_pshufw(a.pi, 0x72))
  EFFECT(_m_maskmovq(a.pi, b.pi, UNALIGNED))
}

#define SCAN(name, as) VALUE(name(a.as | 0x100))
#define CARRY(name, as) VALUE(name(count.c[0] & 2, a.as, b.as, ALIGNED))

static void scalars(void) {
  EACH(SCAN, (i[0]), __bsfd, __bsrd, _bit_scan_forward, _bit_scan_reverse) EACH(SCAN, (q[0]), __bsfq, __bsrq)
  EACH(UNARY, (i[0]), __bswapd, _bswap, __popcntd, _popcnt32, _castu32_f32)
  EACH(UNARY, (q[0]), __bswapq, _bswap64, __popcntq, _popcnt64, _castu64_f64)
  UNARY(_castf32_u32, f[0]) UNARY(_castf64_u64, d[0])
  EACH(BINARY, (q[0]), __rolb, __rorb, __rolw, __rorw, __rold, __rord, __rolq, __rorq)
  EACH(BINARY, (q[0]), _rotwl, _rotwr, _rotl, _rotr, _lrotl, _lrotr)
  EACH(CARRY, (i[0]), _addcarry_u32, _subborrow_u32) EACH(CARRY, (q[0]), _addcarry_u64, _subborrow_u64)
}

#define SHOW(value) printf("line %d: %x\n", __LINE__, (unsigned)(value));
#define FIELD(value, field) _MM_SET_##field(value); printf(#field " %x %x\n", _MM_GET_##field(), _mm_getcsr() & ~_MM_EXCEPT_MASK);

static void processor_state(void) {
  _mm_empty(), _m_empty(), _mm_sfence(), _mm_lfence(), _mm_mfence(), _mm_pause(), _mm_clflush(&a);
  _mm_prefetch(a.c, _MM_HINT_T0), _mm_prefetch(a.c, _MM_HINT_NTA), _mm_prefetch(a.c, _MM_HINT_ET0);
  unsigned processor;
  unsigned long long start = __rdtsc();
  SHOW(__rdtscp(&processor) != start && _rdtsc() != start)
  __writeeflags(__readeflags());
  SHOW(__readeflags() & 2)
  void *block = _mm_malloc(100, 4096);
  SHOW(block && (size_t)block % 4096 == 0)
  _mm_free(block);

  static _MM_ALIGN16 char area[512];
  _fxsave(area), _fxrstor(area), _fxsave64(area), _fxrstor64(area);
  SHOW(area[25]) // the upper byte of the control and status register
  unsigned saved = _mm_getcsr();
  EACH(FIELD, (ROUNDING_MODE), _MM_ROUND_DOWN, _MM_ROUND_TOWARD_ZERO, _MM_ROUND_NEAREST, _MM_ROUND_UP)
  UNARY(_mm_cvtps_epi32, ps) UNARY(_mm_cvtsd_si64, pd)
  EACH(FIELD, (FLUSH_ZERO_MODE), _MM_FLUSH_ZERO_ON, _MM_FLUSH_ZERO_OFF)
  EACH(FIELD, (DENORMALS_ZERO_MODE), _MM_DENORMALS_ZERO_ON, _MM_DENORMALS_ZERO_OFF)
  EACH(FIELD, (EXCEPTION_STATE), _MM_EXCEPT_INVALID, _MM_EXCEPT_DENORM, _MM_EXCEPT_DIV_ZERO, _MM_EXCEPT_OVERFLOW,
       _MM_EXCEPT_UNDERFLOW, _MM_EXCEPT_INEXACT, 0)
  EACH(FIELD, (EXCEPTION_MASK), _MM_MASK_INVALID, _MM_MASK_DENORM, _MM_MASK_DIV_ZERO, _MM_MASK_OVERFLOW,
       _MM_MASK_UNDERFLOW, _MM_MASK_INEXACT)
  _mm_setcsr(saved);
}

int main(void) {
  floats(), doubles(), integers(), moves(), older_names(), scalars(), processor_state();
}
