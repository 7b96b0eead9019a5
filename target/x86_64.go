package target

func x86Architecture() Architecture {
	return Architecture{
		Arch:      X86_64,
		GoName:    "amd64",
		gnuName:   "x86_64",
		layout:    "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
		Processor: Processor{CPU: "x86-64", Enabled: x86Baseline},
		told:      []string{"+cx8", "+fxsr", "+mmx", "+sse", "+sse2", "+x87"},
		Family:    "k8",
		TuneCPU:   "generic",

		HasMicrosoftABI:  true,
		HasBuiltinSetjmp: true,
		HasCFProtection:  true,

		Assembler: x86Assembler(),

		features:        x86Features[:],
		models:          x86Models[:],
		required:        SSE | SSE2 | X87,
		unnamed:         CX8,
		hostFeaturesKey: "flags",
		defaultFlags: "64 hard-float fpmath=sse abi=sysv ieee-fp no-3dnow " +
			"no-iamcu no-rtd stack-arg-probe no-stack-arg-probe",
		forwardedFlags:  "tls-dialect=gnu tls-dialect=gnu2",
		hasFeatureFlags: true,

		Macros: x86_64Macros,
	}
}

func x86Model() DataModel {
	return DataModel{
		LongDoubleFormat: X87Extended,
		HasFloat128:      true,

		MaxAlign:        16,
		LargeArrayAlign: 16,
		MaxAtomicPad:    16,
		MaxAtomicInline: 8,
		MaxBitIntAlign:  8,
		MaxBitIntWidth:  1 << 23,
	}
}

func x86Passing() Passing {
	return Passing{Standard: SystemV, VaList: VaList{
		Scheme: OffsetsFromStart,
		Tag:    "__va_list_tag",
		Fields: []VaListField{
			{Name: "gp_offset"}, {Name: "fp_offset"},
			{Name: "overflow_arg_area", IsPointer: true}, {Name: "reg_save_area", IsPointer: true},
		},
		IsArray: true,
	}}
}

const x86_64Macros = `#define __amd64 1
#define __amd64__ 1
#define __x86_64 1
#define __x86_64__ 1
#define __NO_MATH_INLINES 1
#define __REGISTER_PREFIX__
#define __GCC_ASM_FLAG_OUTPUTS__ 1
#define __SEG_FS 1
#define __SEG_GS 1
#define __GCC_CONSTRUCTIVE_SIZE 64
#define __GCC_DESTRUCTIVE_SIZE 64
`
