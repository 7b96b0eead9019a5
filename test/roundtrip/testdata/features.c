// C that leads clang to the less common parts of LLVM IR. It needs no header and no library.

struct pair { char tag; long double value; int bits : 3; };
struct big { long words[9]; };
typedef float floats __attribute__((vector_size(16)));
enum limits { least = -2147483647 - 1, greatest = 2147483647 };

_Thread_local int counter = 1;
__attribute__((weak, section("odd"), aligned(64))) struct pair pairs[3] = {{1, 0.1L, -1}, [2] = {.value = 1e4000L}};
char *inside = &pairs[1].tag + 1;
long as_number = (long)&as_number;
unsigned __int128 wide = (unsigned __int128)1 << 127;
_BitInt(100) precise = -5;
enum limits limit = least;
__asm__(".globl from_assembly\nfrom_assembly:");

void use(const void *, ...);
__attribute__((malloc, alloc_size(1))) void *allocate(unsigned long);
__attribute__((constructor)) static void start(void) { counter++; }
int original(int x) { return x ? 100 / x : 0; }
int another(int) __attribute__((alias("original")));

struct big copy(struct big *restrict from, struct big by_value) {
	from->words[1] = by_value.words[counter];
	return *from;
}

int sum(int count, ...) {
	__builtin_va_list list;
	__builtin_va_start(list, count);
	int sizes[count], total = 0;
	for (int i = 0; i < count; i++)
		total += sizes[i] = __builtin_va_arg(list, int);
	use(sizes, __builtin_assume_aligned(allocate(8), 16));
	return total;
}

floats mix(floats a, floats b, const float *p, int n) {
	for (int i = 0; i < n; i++)
		a[0] += __builtin_fabsf(p[i]) * 0.5f;
	return __builtin_shufflevector(a, -b, 0, 5, 2, 7);
}

_Complex double product(_Complex double a, _Complex double b) { return a * b; }

int atomics(_Atomic int *p, _Atomic float *f) {
	int expected = 0;
	*f += 1;
	__c11_atomic_compare_exchange_weak(p, &expected, 2, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
	__c11_atomic_signal_fence(__ATOMIC_SEQ_CST);
	return __c11_atomic_fetch_max(p, expected, __ATOMIC_RELAXED) + *p;
}

static void release(int *p) { use(p); }

int control(int x, int (*call)(int)) {
	static const void *targets[] = {&&one, &&two};
	__asm__ goto("" : : "r"(x) : "memory" : two);
	goto *targets[x];
one: {
	__attribute__((cleanup(release))) int held = call(x);
	use(&held);
}
two:
	switch (__builtin_expect(x, 3)) {
	case 1 ... 3: return 5;
	case 9: return call(2);
	default: __builtin_unreachable();
	}
}

int tail(int x) { __attribute__((musttail)) return original(x); }

#ifdef __ARM_FEATURE_SVE
__SVInt32_t scalable(__SVInt32_t a, __SVInt32_t b) { return a + b; }
#endif
#ifdef __x86_64__
__attribute__((ms_abi)) int windows(int __seg_gs *p) { return *p; }
__attribute__((target_clones("avx2", "default"))) int cloned(void) { return 1; }
#endif
