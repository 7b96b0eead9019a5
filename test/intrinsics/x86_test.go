package intrinsics

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minicc/internal/intrinsics"
	"minicc/target"
	"minicc/test/internal/tools"
)

func matches(pattern string) func(*intrinsics.Intrinsic) bool {
	names := regexp.MustCompile(pattern)
	return func(in *intrinsics.Intrinsic) bool { return names.MatchString(in.Name) }
}

var (
	isIndexed    = matches(`gather|scatter`)
	isUnaligned  = matches(`loadu|storeu|lddqu|mask(load|store|move)|be_i|_(load|store)[lh]_|load1|loaddup|broadcast`)
	isScan       = matches(`^__bs[fr]|^_bit_scan`)
	isExtreme    = matches(`reduce_m(in|ax)_p`)
	widensFreely = regexp.MustCompile(`_cast\w\w(128|256)_\w\w(256|512)`)
)

func x86Argument(in *intrinsics.Intrinsic, i int, expression string) string {
	switch param := in.Params[i]; {
	case param.Pointer && isUnaligned(in):
		return fmt.Sprintf("%s + %d", expression, 1+32*i)
	case isIndexed(in) && i == indexParameter(in):
		lanes := intrinsics.Type{Lane: param.Lane, Count: param.Count}
		return fmt.Sprintf("(%s)%s >> %d", spell(lanes), expression, param.Lane.Bits()-5)
	case isScan(in):
		return expression + " ?: 1"
	case isExtreme(in) && param.Lane.IsFloat(): // NaNs and zeros of both signs have no order
		bits := intrinsics.Type{Lane: intrinsics.Int32, Count: param.Bits() / 32}
		return fmt.Sprintf("(%s)%s & ~0x100000 & ~0x800000 | 1", spell(bits), expression)
	}
	return expression
}

// indexParameter finds the indexes of a gather or scatter: before the address if that is last, and else after it.
func indexParameter(in *intrinsics.Intrinsic) int {
	address := slices.IndexFunc(in.Params, func(p intrinsics.Type) bool { return p.Pointer })
	switch next := in.Params[address+1]; {
	case next.IsImmediate():
		return address - 1
	case next.Lane == intrinsics.Bit:
		return address + 2
	}
	return address + 1
}

var (
	isQuietComparison  = matches(`_cmp_round_p`)
	isRoundedReduction = matches(`reduce_(add|mul)_p`)
	zeroedProduct      = regexp.MustCompile(`^_mm_maskz_(fn?m(?:add|sub))(?:_round)?_s([sd])$`)
)

// x86Meaning spells out the calls for which minicc does not give clang's instructions.
func x86Meaning(in *intrinsics.Intrinsic, immediates []int64) string {
	const currentDirection = 4
	isControlled := in.HasImmediate() && immediates[len(immediates)-1] != currentDirection
	switch product := zeroedProduct.FindStringSubmatch(in.Name); {
	case isQuietComparison(in) && isControlled: // clang suppresses exceptions only if the program says it reads them
		return "({\n#pragma STDC FENV_ACCESS ON\n" + call(in, immediates) + "; })"
	case product != nil && !isControlled: // clang can swap a factor with the addend
		const mask = "__builtin_bit_cast(_Bool __attribute__((ext_vector_type(8))), (char)(a0 | ~1))"
		lanes := map[string]string{"s": "0, 1, 2, 3", "d": "0, 1"}[product[2]]
		return fmt.Sprintf("(a1 = _mm_%s_s%s(a1, a2, a3), __builtin_shufflevector(%s, %[3]s, %s) ? a1 : (%s){})",
			product[1], product[2], mask, lanes, spell(in.Result))
	case isRoundedReduction(in): // clang computes spare lanes too, which can raise an exception
		return byHalves(in)
	case strings.Contains(in.Name, "_kxnor"): // clang loads the other operand first
		return "~(a0 ^ a1)"
	case in.Name == "_mm512_abs_ps": // clang clears the signs two at a time
		return "__builtin_elementwise_abs(a0)"
	}
	return call(in, immediates)
}

// byHalves writes a sum or a product of floating lanes as Intel's manual describes it.
func byHalves(in *intrinsics.Intrinsic) string {
	suffix := in.Name[len(in.Name)-2:]
	operator, identity := "+", "0"
	if strings.Contains(in.Name, "mul") {
		operator, identity = "*", "1"
	}
	v := "a0"
	if len(in.Params) == 2 {
		v = fmt.Sprintf("_mm512_mask_mov_%s(_mm512_set1_%[1]s(%s), a0, a1)", suffix, identity)
	}
	text := "({ "
	for count := in.Params[len(in.Params)-1].Count; count > 1; count /= 2 {
		var halves [2]string
		for lane := range count {
			halves[2*lane/count] += ", " + strconv.Itoa(lane)
		}
		text += fmt.Sprintf("__auto_type v%d = %s; ", count, v)
		v = fmt.Sprintf("__builtin_shufflevector(v%d, v%[1]d%s) %s __builtin_shufflevector(v%[1]d, v%[1]d%[4]s)",
			count, halves[0], operator, halves[1])
	}
	return text + "(" + v + ")[0]; })"
}

func TestX86(t *testing.T) {
	p := platform{
		machine: tools.X86_64, headers: []string{"x86intrin.h"}, argument: x86Argument, meaning: x86Meaning,
		emulated: target.SSE2 | target.SSE3 | target.SSSE3 | target.SSE4_1 | target.SSE4_2 | target.AVX | target.AVX2,
		cannotRun: matches(`pause|fence|clflush|clwb|empty|emms|monitor|mwait|csr|zeroall|zeroupper|prefetch|` +
			`rdtsc|rdpmc|rdpid|rdrand|rdseed|eflags|wbinvd|[fg]sbase|xsave|xrstor|x[gs]etbv`),
		isDeclaredOtherwise: matches(`_s[lr][la]i_epi|_mm_mask_reduce_m.._ep.16|ia32_rd(rand|seed)|` +
			`^(__rdtsc|_m_prefetchw?|_mm_(clflush|[gs]etcsr|.fence|pause))$`),
		isUnchecked: matches(`aeskeygen|clmul|cmp[ei]str|dp_?p[sd]|pshufw|shuffle_pi16|comi_round|` +
			`mask3_fn?msub_round_s|getmant|gf2p8affine|insert_ps|mpsadbw|range_(round_)?s|ternarylogic`),
		definedBytes: func(in *intrinsics.Intrinsic, size int) int {
			switch {
			case strings.Contains(in.Name, "undefined"):
				return 0
			case widensFreely.MatchString(in.Name):
				return min(size, in.Params[0].Bits()/8)
			}
			return size
		},
	}
	p.run(t)
}

// x86Headers are those of clang's that hold the sets which minicc has.
var x86Headers = regexp.MustCompile(`/(|x|e|p|t|s|i|__w)mmintrin\w*\.h|` +
	`/(popcnt|crc32|avx2?|fma|f16c|bmi2?|lzcnt|ad[cx]|` +
	`sha|rdseed|xsave(|opt|c|s)|fxsr|clflushopt|clwb|prfchw|gfni|vaes|vpclmulqdq|avxvnni|ia32|x86gpr|` +
	`avx512(vl)?(f|bw|dq|cd|vbmi2?|vnni|ifma|bitalg|vpopcntdq)?(vl)?)intrin\.h`)

// publicNames returns the functions and macros that a compiler's headers define, and the values of the constants.
func publicNames(t *testing.T, compiler string) (names map[string]bool, constants []string) {
	definition := regexp.MustCompile(`(?m)^#define (_\w+)|\b(_\w+) *\([^(){};]*\)\s*\{`)
	private := regexp.MustCompile(`^(_WMM|__[A-Z_]|__(trunc64|zext128|anyext128|zeroupper64|extension__)$|_m_$)`)
	constant := regexp.MustCompile(`(?m)^#define (_(?:MM|CMP|SIDD|XCR)_\w+) +[^_]`)
	names = map[string]bool{}
	text := tools.Pipe(t, []byte("#include <x86intrin.h>\n"), compiler, tools.X86_64.Flag(), "-E", "-dD", "-xc", "-")
	for part := range strings.SplitSeq(text, "\n# ") {
		if marker, body, _ := strings.Cut(part, "\n"); x86Headers.MatchString(marker) {
			for _, match := range definition.FindAllStringSubmatch(body, -1) {
				if name := match[1] + match[2]; !private.MatchString(name) {
					names[name] = true
				}
			}
			for _, match := range constant.FindAllStringSubmatch(body, -1) {
				constants = append(constants, match[1])
			}
		}
	}
	return names, constants
}

func TestX86HasWhatClangHas(t *testing.T) {
	minicc := tools.Minicc(t)
	theirs, constants := publicNames(t, reference)
	ours, _ := publicNames(t, minicc)
	for _, in := range intrinsics.All(target.X86_64) {
		ours[in.Name] = true
	}
	var lacking []string
	for name := range theirs {
		if !ours[name] {
			lacking = append(lacking, name)
		}
	}
	slices.Sort(lacking)
	if lacking != nil || len(theirs) < 5000 {
		t.Errorf("of clang's %d names, minicc lacks %d: %s", len(theirs), len(lacking), lacking)
	}
	t.Logf("clang has %d names, of which %d are constants", len(theirs), len(constants))

	constants = append(constants, "_MM_PERM_AAAB", "_MM_PERM_CDAB", "_MM_PERM_DDDD", "_MM_CMPINT_NE", "_MM_CMPINT_GT",
		"_MM_MANT_NORM_p5_1", "_MM_MANT_SIGN_nan", "_MM_TERNLOG_B", "_MM_SHUFFLE(3, 0, 2, 1)", "_MM_SHUFFLE2(1, 0)",
		"_MM_MK_INSERTPS_NDX(1, 2, 3)")
	source := []byte("#include <x86intrin.h>\nlong values[] = {" + strings.Join(constants, ",") + "};\n")
	values := func(compiler string) []string {
		text := tools.Pipe(t, source, compiler, tools.X86_64.Flag(), "-S", "-xc", "-", "-o", "-")
		return regexp.MustCompile(`\.quad\s+\d+`).FindAllString(text, -1)
	}
	if want, got := values(reference), values(minicc); len(want) != len(constants) || !slices.Equal(want, got) {
		t.Errorf("the constants %s are\n%s in clang, and\n%s in minicc", constants, want, got)
	}
}
