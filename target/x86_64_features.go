package target

import "strings"

// The features of x86-64, named as their macros are.
const (
	CX8 FeatureSet = 1 << iota
	FXSR
	MMX
	SSE
	SSE2
	X87
	CX16
	POPCNT
	CRC32
	XSAVE
	SSE3
	SSSE3
	SSE4_1
	SSE4_2
	SSE4A
	AES
	PCLMUL
	SHA
	GFNI
	AVX
	F16C
	FMA
	FMA4
	XOP
	VPCLMULQDQ
	AVX2
	VAES
	AVXVNNI
	AVX512F
	AVX512CD
	AVX512DQ
	AVX512BW
	AVX512VL
	AVX512IFMA
	AVX512VNNI
	AVX512VPOPCNTDQ
	AVX512VBMI
	AVX512VBMI2
	AVX512BITALG
	AVX512BF16
	AVX512FP16
	LZCNT
	BMI
	BMI2
	TBM
	ADX
	MOVBE
	RDRND
	RDSEED
	RDPID
	FSGSBASE
	XSAVEOPT
	XSAVEC
	XSAVES
	PRFCHW
	CLFLUSHOPT
	CLWB
	SAHF
	RTM
	SHSTK
	WAITPKG
	APX
)

var x86Features = [...]feature{
	{name: "cx8", bit: CX8},
	{name: "fxsr", bit: FXSR, macros: []string{"__FXSR__"}},
	{name: "mmx", bit: MMX, macros: []string{"__MMX__"}},
	{name: "sse", bit: SSE, macros: []string{"__SSE__"}},
	{name: "sse2", bit: SSE2, needs: SSE, macros: []string{"__SSE2__"}},
	{name: "x87", bit: X87},
	{name: "cx16", bit: CX16, needs: CX8},
	{name: "popcnt", bit: POPCNT, macros: []string{"__POPCNT__"}},
	{name: "crc32", bit: CRC32, macros: []string{"__CRC32__"}},
	{name: "xsave", bit: XSAVE, macros: []string{"__XSAVE__"}},
	{name: "sse3", bit: SSE3, needs: SSE2, macros: []string{"__SSE3__"}, host: "pni"},
	{name: "ssse3", bit: SSSE3, needs: SSE3, macros: []string{"__SSSE3__"}},
	{name: "sse4.1", bit: SSE4_1, needs: SSSE3, macros: []string{"__SSE4_1__"}, host: "sse4_1"},
	{name: "sse4.2", bit: SSE4_2, needs: SSE4_1, brings: POPCNT | CRC32, macros: []string{"__SSE4_2__"},
		host: "sse4_2"},
	{name: "sse4a", bit: SSE4A, needs: SSE3},
	{name: "aes", bit: AES, needs: SSE2, macros: []string{"__AES__"}},
	{name: "pclmul", bit: PCLMUL, needs: SSE2, macros: []string{"__PCLMUL__"}, host: "pclmulqdq"},
	{name: "sha", bit: SHA, needs: SSE2, macros: []string{"__SHA__"}, host: "sha_ni"},
	{name: "gfni", bit: GFNI, needs: SSE2, macros: []string{"__GFNI__"}},
	{name: "avx", bit: AVX, needs: SSE4_2, brings: XSAVE, macros: []string{"__AVX__"}},
	{name: "f16c", bit: F16C, needs: AVX, macros: []string{"__F16C__"}},
	{name: "fma", bit: FMA, needs: AVX, macros: []string{"__FMA__"}},
	{name: "fma4", bit: FMA4, needs: AVX | SSE4A},
	{name: "xop", bit: XOP, needs: FMA4},
	{name: "vpclmulqdq", bit: VPCLMULQDQ, needs: AVX | PCLMUL, macros: []string{"__VPCLMULQDQ__"}},
	{name: "avx2", bit: AVX2, needs: AVX, macros: []string{"__AVX2__"}},
	{name: "vaes", bit: VAES, needs: AVX2 | AES, macros: []string{"__VAES__"}},
	{name: "avxvnni", bit: AVXVNNI, needs: AVX2, macros: []string{"__AVXVNNI__"}},
	{name: "avx512f", bit: AVX512F, needs: AVX2 | F16C | FMA, macros: []string{"__AVX512F__"}},
	{name: "avx512cd", bit: AVX512CD, needs: AVX512F, macros: []string{"__AVX512CD__"}},
	{name: "avx512dq", bit: AVX512DQ, needs: AVX512F, macros: []string{"__AVX512DQ__"}},
	{name: "avx512bw", bit: AVX512BW, needs: AVX512F, macros: []string{"__AVX512BW__"}},
	{name: "avx512vl", bit: AVX512VL, needs: AVX512F, macros: []string{"__AVX512VL__"}},
	{name: "avx512ifma", bit: AVX512IFMA, needs: AVX512F, macros: []string{"__AVX512IFMA__"}},
	{name: "avx512vnni", bit: AVX512VNNI, needs: AVX512F, macros: []string{"__AVX512VNNI__"}},
	{name: "avx512vpopcntdq", bit: AVX512VPOPCNTDQ, needs: AVX512F, macros: []string{"__AVX512VPOPCNTDQ__"}},
	{name: "avx512vbmi", bit: AVX512VBMI, needs: AVX512BW, macros: []string{"__AVX512VBMI__"}},
	{name: "avx512vbmi2", bit: AVX512VBMI2, needs: AVX512BW, macros: []string{"__AVX512VBMI2__"}},
	{name: "avx512bitalg", bit: AVX512BITALG, needs: AVX512BW, macros: []string{"__AVX512BITALG__"}},
	{name: "avx512bf16", bit: AVX512BF16, needs: AVX512BW},
	{name: "avx512fp16", bit: AVX512FP16, needs: AVX512BW},
	{name: "lzcnt", bit: LZCNT, macros: []string{"__LZCNT__"}, host: "abm"},
	{name: "bmi", bit: BMI, macros: []string{"__BMI__"}, host: "bmi1"},
	{name: "bmi2", bit: BMI2, macros: []string{"__BMI2__"}},
	{name: "tbm", bit: TBM},
	{name: "adx", bit: ADX, macros: []string{"__ADX__"}},
	{name: "movbe", bit: MOVBE, macros: []string{"__MOVBE__"}},
	{name: "rdrnd", bit: RDRND, macros: []string{"__RDRND__"}, host: "rdrand"},
	{name: "rdseed", bit: RDSEED, macros: []string{"__RDSEED__"}},
	{name: "rdpid", bit: RDPID, macros: []string{"__RDPID__"}},
	{name: "fsgsbase", bit: FSGSBASE, macros: []string{"__FSGSBASE__"}},
	{name: "xsaveopt", bit: XSAVEOPT, needs: XSAVE, macros: []string{"__XSAVEOPT__"}},
	{name: "xsavec", bit: XSAVEC, needs: XSAVE, macros: []string{"__XSAVEC__"}},
	{name: "xsaves", bit: XSAVES, needs: XSAVE, macros: []string{"__XSAVES__"}},
	{name: "prfchw", bit: PRFCHW, macros: []string{"__PRFCHW__"}, host: "3dnowprefetch"},
	{name: "clflushopt", bit: CLFLUSHOPT, macros: []string{"__CLFLUSHOPT__"}},
	{name: "clwb", bit: CLWB, macros: []string{"__CLWB__"}},
	{name: "sahf", bit: SAHF, macros: []string{"__LAHF_SAHF__"}, host: "lahf_lm"},
	{name: "rtm", bit: RTM},
	{name: "shstk", bit: SHSTK},
	{name: "waitpkg", bit: WAITPKG},
	{name: "egpr", flag: "apxf", bit: APX, since: 19, with: "ccmp ndd nf ppx push2pop2 zu", macros: []string{
		"__APX_F__", "__CCMP__", "__EGPR__", "__NDD__", "__NF__", "__PPX__", "__PUSH2POP2__", "__ZU__",
	}},

	// Only LLVM acts on these, so they need no bit.
	{name: "cldemote"},
	{name: "clzero"},
	{name: "enqcmd"},
	{name: "hreset"},
	{name: "invpcid"},
	{name: "kl"},
	{name: "widekl"},
	{name: "lwp"},
	{name: "movdir64b"},
	{name: "movdiri"},
	{name: "mwaitx"},
	{name: "pconfig"},
	{name: "pku"},
	{name: "ptwrite"},
	{name: "serialize"},
	{name: "sgx"},
	{name: "tsxldtrk"},
	{name: "uintr"},
	{name: "wbnoinvd"},
	{name: "amx-tile"},
	{name: "amx-int8"},
	{name: "amx-bf16"},
	{name: "avx512vp2intersect", needs: AVX512F},
	{name: "avxifma", needs: AVX2, since: 16},
	{name: "avxneconvert", needs: AVX2, since: 16},
	{name: "avxvnniint8", needs: AVX2, since: 16},
	{name: "avxvnniint16", needs: AVX2, since: 17},
	{name: "sha512", needs: AVX2, since: 17},
	{name: "sm3", needs: AVX, since: 17},
	{name: "sm4", needs: AVX2, since: 17},
}

// X86VectorSize returns the size of the widest vector register, given LLVM's attributes for a function.
func X86VectorSize(cpu string, features []string) int64 {
	t := Target{Architecture: Architecture{Arch: X86_64, features: x86Features[:], models: x86Models[:]}}
	var changes []change
	for _, text := range features {
		if f := t.feature(strings.TrimLeft(text, "+-")); f != nil {
			changes = append(changes, change{f, text[0] == '-'})
		}
	}
	return t.VectorSize(t.apply(t.model(cpu).has, changes))
}
