package target

// Three things follow from the choice of an x86-64 processor before LLVM sees
// it: the widest vector that is passed in a register, whether 16-byte atomics
// need a library, and the macros. Code takes a macro such as __AVX2__ to promise
// the intrinsics too, and those stop at SSE2, so no later feature has one.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	x86EarlyCPUs = "x86-64 k8 opteron athlon64 k8-sse3 " // without cmpxchg16b
	x86SSECPUs   = "x86-64-v2 nocona core2 penryn nehalem corei7 westmere atom bonnell silvermont slm goldmont goldmont-plus tremont " +
		"amdfam10 barcelona btver1 "
	x86AVXCPUs = "x86-64-v3 sandybridge corei7-avx ivybridge core-avx-i haswell core-avx2 broadwell skylake alderlake raptorlake " +
		"meteorlake arrowlake lunarlake sierraforest btver2 bdver1 bdver2 bdver3 bdver4 znver1 znver2 znver3 "
	x86AVX512CPUs = "x86-64-v4 skylake-avx512 cascadelake cooperlake cannonlake icelake-client icelake-server rocketlake tigerlake " +
		"sapphirerapids emeraldrapids graniterapids znver4 znver5"
	x86CPUs = x86EarlyCPUs + x86SSECPUs + x86AVXCPUs + x86AVX512CPUs

	// Every back end from 14 on knows all of these.
	x86Features = "mmx sse sse2 sse3 ssse3 sse4.1 sse4.2 sse4a avx avx2 avxvnni fma fma4 xop f16c popcnt lzcnt bmi bmi2 tbm adx " +
		"aes vaes pclmul vpclmulqdq gfni sha crc32 cx16 movbe rdrnd rdseed rdpid fsgsbase fxsr xsave xsaveopt xsavec xsaves " +
		"prfchw clflushopt clwb rtm sahf shstk waitpkg x87 avx512f avx512bw avx512cd avx512dq avx512vl avx512ifma avx512vbmi " +
		"avx512vbmi2 avx512vnni avx512bitalg avx512vpopcntdq avx512bf16 avx512fp16"
)

// x86FirstBackEnd returns the version of LLVM that is needed for a processor.
func x86FirstBackEnd(cpu string) int {
	switch cpu {
	case "raptorlake", "meteorlake", "sierraforest", "emeraldrapids", "graniterapids", "znver4":
		return 16
	case "arrowlake", "lunarlake", "znver5":
		return 19
	}
	return 0
}

// x86Adapt brings the rest of a description into line with its processor and features.
func x86Adapt(t *Target, cpuinfo string, backEndVersion int) error {
	for _, cpu := range []string{t.CPU, t.TuneCPU} {
		if need := x86FirstBackEnd(cpu); backEndVersion != 0 && backEndVersion < need {
			return fmt.Errorf("the processor %s needs clang %d or later as the back end, and this one is clang %d", cpu, need, backEndVersion)
		}
	}
	t.Features = x86HostFeatures(cpuinfo) + t.Features // first, so that a -mno- flag wins
	features := strings.Split(t.Features, ",")
	t.VectorRegisterSize = X86VectorSize(t.CPU, features)
	has := func(name string, otherwise bool) bool {
		for _, feature := range slices.Backward(features) {
			if feature[1:] == name {
				return feature[0] == '+'
			}
		}
		return otherwise
	}
	if has("cx16", !hasWord(x86EarlyCPUs, t.CPU)) {
		t.MaxAtomicInline = 16
	}
	if has("sse4.2", false) || t.VectorRegisterSize > 16 {
		t.Features = "+popcnt,+crc32," + t.Features // to gcc and clang they are part of SSE4.2, and to LLVM not
	}
	if t.VectorRegisterSize == 64 && backEndVersion >= 18 && backEndVersion <= 21 {
		t.Features += ",+evex512" // for those versions, AVX-512 does not imply its registers
	}

	isK8 := hasWord(x86EarlyCPUs, t.CPU)
	for name, keep := range map[string]bool{
		"__MMX__": has("mmx", true), "__FXSR__": has("fxsr", true), "__k8": isK8, "__k8__": isK8, "__tune_k8__": isK8,
	} {
		if !keep {
			t.Macros = strings.Replace(t.Macros, "#define "+name+" 1\n", "", 1)
		}
	}
	return nil
}

// X86VectorSize returns the size of the widest vector register. Adding a feature
// adds those that it builds on, and removing one removes those that build on it.
func X86VectorSize(cpu string, features []string) int64 {
	size := int64(16)
	if hasWord(x86AVX512CPUs, cpu) {
		size = 64
	} else if hasWord(x86AVXCPUs, cpu) {
		size = 32
	}
	for _, feature := range features {
		switch {
		case strings.HasPrefix(feature, "+avx512"):
			size = 64
		case hasWord("+avx +avx2 +avxvnni +fma +fma4 +xop +f16c +vaes +vpclmulqdq", feature):
			size = max(size, 32)
		case hasWord("-avx2 -fma -f16c -avx512f", feature):
			size = min(size, 32)
		case hasWord("-sse3 -ssse3 -sse4.1 -sse4.2 -avx", feature):
			size = 16
		}
	}
	return size
}

// x86HostFeatures returns LLVM's names, each followed by a comma, for the features
// in the text of /proc/cpuinfo. Linux lists only those that it has enabled.
func x86HostFeatures(cpuinfo string) (features string) {
	_, names, _ := strings.Cut(cpuinfo, "\nflags")
	names, _, _ = strings.Cut(names, "\n")
	renamed := map[string]string{
		"pni": "sse3", "sse4_1": "sse4.1", "sse4_2": "sse4.2", "abm": "lzcnt", "bmi1": "bmi", "pclmulqdq": "pclmul",
		"sha_ni": "sha", "rdrand": "rdrnd", "3dnowprefetch": "prfchw", "lahf_lm": "sahf",
	}
	for name := range strings.FieldsSeq(names) {
		if name = cmp.Or(renamed[name], strings.ReplaceAll(name, "_", "")); hasWord(x86Features, name) {
			features += "+" + name + ","
		}
	}
	return features
}
