package target

import (
	"strings"

	"minicc/internal/words"
)

func aarch64Architecture() Architecture {
	return Architecture{
		Arch:    AArch64,
		GoName:  "arm64",
		gnuName: "aarch64",
		layout:  "i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
		// Outlined atomics let libgcc use the instructions of Armv8.1 where the processor has them.
		Processor: Processor{"generic", "+fp-armv8,+neon,+outline-atomics,+v8a", armv8},

		ChainsFrames:      true,
		StackProbeVersion: 18,
		RoundsEachHalf:    true,

		Assembler: aarch64Assembler(),

		features:        aarch64Features[:],
		models:          aarch64Models[:],
		required:        ArmFP | NEON,
		unnamed:         armVersions,
		fixedFeatures:   []string{"+outline-atomics", "+v8a"},
		hostFeaturesKey: "Features",
		defaultFlags:    "abi=lp64 little-endian tls-dialect=desc tls-size=24",
		ownFlag:         aarch64Flag,
		RuntimeFlags:    []string{"branch-protection=standard"},

		Macros: aarch64Macros,
	}
}

func aarch64Model() DataModel {
	return DataModel{
		LongDoubleFormat: Binary128,
		UnsignedWchar:    true,

		MaxAlign:        16,
		MaxVectorAlign:  16,
		MaxAtomicPad:    16,
		MaxAtomicInline: 16,
		MaxBitIntAlign:  16,
		MaxBitIntWidth:  128,

		UnnamedBitFieldsAlign: true,
	}
}

func aarch64Passing() Passing {
	return Passing{Standard: AAPCS64, VaList: VaList{
		Scheme: OffsetsFromTop,
		Tag:    "__va_list",
		Fields: []VaListField{
			{Name: "__stack", IsPointer: true},
			{Name: "__gr_top", IsPointer: true}, {Name: "__vr_top", IsPointer: true},
			{Name: "__gr_offs", IsSigned: true}, {Name: "__vr_offs", IsSigned: true},
		},
	}}
}

const aarch64Macros = `#define __aarch64__ 1
#define __AARCH64EL__ 1
#define __AARCH64_CMODEL_SMALL__ 1
#define __ARM_64BIT_STATE 1
#define __ARM_ACLE 202420
#define __ARM_ACLE_VERSION(year,quarter,patch) (100 * (year) + 10 * (quarter) + (patch))
#define __ARM_ALIGN_MAX_STACK_PWR 4
#define __ARM_ARCH_ISA_A64 1
#define __ARM_ARCH_PROFILE 'A'
#define __ARM_FEATURE_CLZ 1
#define __ARM_FEATURE_DIRECTED_ROUNDING 1
#define __ARM_FEATURE_DIV 1
#define __ARM_FEATURE_FMA 1
#define __ARM_FEATURE_IDIV 1
#define __ARM_FEATURE_NUMERIC_MAXMIN 1
#define __ARM_FEATURE_UNALIGNED 1
#define __ARM_FP 0xE
#define __ARM_FP16_ARGS 1
#define __ARM_FP16_FORMAT_IEEE 1
#define __ARM_NEON_FP 0xE
#define __ARM_PCS_AAPCS64 1
#define __ARM_SIZEOF_WCHAR_T 4
#define __FP_FAST_FMA 1
#define __FP_FAST_FMAF 1
#define __GCC_ASM_FLAG_OUTPUTS__ 1
#define __GCC_CONSTRUCTIVE_SIZE 64
#define __GCC_DESTRUCTIVE_SIZE 256
`

// aarch64Flag applies a choice of branch protection.
func aarch64Flag(t *Target, flag string) bool {
	choice, found := strings.CutPrefix(flag, "branch-protection=")
	signed := "non-leaf"
	switch {
	case flag == "sign-return-address=none":
		choice = "none"
	case flag == "sign-return-address=non-leaf", flag == "sign-return-address=all":
		choice = "pac-ret"
		signed = strings.TrimPrefix(flag, "sign-return-address=")
	case !found || !words.Has("none standard bti pac-ret bti+pac-ret pac-ret+bti", choice):
		return false
	}
	t.FunctionAttributes = map[string]string{} // the last choice stands
	t.ModuleFlags = nil
	t.Macros = aarch64Macros
	t.GuardsControlStack = false
	if choice == "standard" || strings.Contains(choice, "bti") {
		t.FunctionAttributes["branch-target-enforcement"] = "true"
		t.ModuleFlags = append(t.ModuleFlags, "branch-target-enforcement")
		t.Macros += "#define __ARM_FEATURE_BTI_DEFAULT 1\n"
	}
	if choice == "standard" || strings.Contains(choice, "pac-ret") {
		t.FunctionAttributes["sign-return-address"] = signed
		t.FunctionAttributes["sign-return-address-key"] = "a_key"
		t.ModuleFlags = append(t.ModuleFlags, "sign-return-address")
		keyAndScope := "1"
		if signed == "all" {
			t.ModuleFlags = append(t.ModuleFlags, "sign-return-address-all")
			keyAndScope = "5"
		}
		t.Macros += "#define __ARM_FEATURE_PAC_DEFAULT " + keyAndScope + "\n"
	}
	if choice == "standard" {
		t.FunctionAttributes["guarded-control-stack"] = ""
		t.GuardsControlStack = true
		t.Macros += "#define __ARM_FEATURE_GCS_DEFAULT 1\n"
	}
	return true
}
