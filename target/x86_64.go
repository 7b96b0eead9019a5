package target

func x86_64Linux() *Target {
	return &Target{
		Arch:       X86_64,
		Name:       "x86_64-linux-gnu",
		Triple:     "x86_64-pc-linux-gnu",
		DataLayout: "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
		CPU:        "x86-64",
		Features:   "+cx8,+fxsr,+mmx,+sse,+sse2,+x87",
		TuneCPU:    "generic",

		HasFloat128:      true,
		HasMicrosoftABI:  true,
		HasBuiltinSetjmp: true,
		HasCFProtection:  true,

		LongDoubleFormat: X87Extended,

		MaxAlign:        16,
		LargeArrayAlign: 16,
		MaxAtomicPad:    16,
		MaxAtomicInline: 8,
		MaxBitIntAlign:  8,
		MaxBitIntWidth:  1 << 23,

		VaList: VaList{
			Scheme: OffsetsFromStart,
			Tag:    "__va_list_tag",
			Fields: []VaListField{
				{Name: "gp_offset"}, {Name: "fp_offset"},
				{Name: "overflow_arg_area", IsPointer: true}, {Name: "reg_save_area", IsPointer: true},
			},
			IsArray: true,
		},
		Assembler: x86Assembler(),

		knownCPUs: "x86-64 x86-64-v2 x86-64-v3 x86-64-v4 nocona core2 nehalem corei7 westmere sandybridge ivybridge haswell " +
			"broadwell skylake skylake-avx512 cascadelake icelake-client icelake-server tigerlake alderlake sapphirerapids " +
			"atom silvermont goldmont k8 amdfam10 btver2 bdver1 bdver2 znver1 znver2 znver3",
		knownFeatures: "mmx sse sse2 sse3 ssse3 sse4.1 sse4.2 sse4a avx avx2 avxvnni fma fma4 xop f16c popcnt lzcnt bmi bmi2 tbm adx " +
			"aes vaes pclmul vpclmulqdq gfni sha crc32 cx16 movbe rdrnd rdseed rdpid fsgsbase fxsr xsave xsaveopt xsavec xsaves " +
			"prfchw clflushopt clwb rtm sahf shstk waitpkg x87 avx512f avx512bw avx512cd avx512dq avx512vl avx512ifma avx512vbmi " +
			"avx512vbmi2 avx512vnni avx512bitalg avx512vpopcntdq avx512bf16 avx512fp16",

		Macros: x86_64Macros,
	}
}
