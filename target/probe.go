package target

// A program asks what processor it runs on by testing words that describe it. On x86-64
// the compiler's support library fills them in, and on AArch64 the kernel does.

import (
	"slices"
	"strings"
)

// Probe is a test of the running processor: that some bits of a word have a value.
type Probe struct {
	Array       string // the support library's array of 32-bit words, or "" for the kernel's auxiliary vector
	Index       int64
	Mask, Value uint64
}

// x86Bits lists the features by the numbers that libgcc and compiler-rt give them. An empty name is not asked for.
var x86Bits = [...]string{
	"cmov", "mmx", "popcnt", "sse", "sse2", "sse3", "ssse3", "sse4.1", "sse4.2", "avx", "avx2", "sse4a", "fma4", "xop",
	"fma", "avx512f", "bmi", "bmi2", "aes", "pclmul", "avx512vl", "avx512bw", "avx512dq", "avx512cd",
	26: "avx512vbmi", "avx512ifma",
	30: "avx512vpopcntdq", "avx512vbmi2", "gfni", "vpclmulqdq", "avx512vnni", "avx512bitalg", "avx512bf16",
	"avx512vp2intersect",
	40: "adx",
	42: "cldemote", "clflushopt", "clwb", "clzero", "cx16",
	48: "enqcmd", "f16c", "fsgsbase",
	54: "sahf",
	56: "lwp", "lzcnt", "movbe", "movdir64b", "movdiri", "mwaitx",
	63: "pconfig", "pku",
	66: "prfchw", "ptwrite", "rdpid", "rdrnd", "rdseed", "rtm", "serialize", "sgx", "sha", "shstk", "tbm", "tsxldtrk",
	"vaes", "waitpkg", "wbnoinvd", "xsave", "xsavec", "xsaveopt", "xsaves", "amx-tile", "amx-int8", "amx-bf16", "uintr",
	"hreset", "kl",
	92: "widekl", "avxvnni", "avx512fp16", "x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4", "avxifma", "avxvnniint8",
	"avxneconvert", "cmpccxadd", "amx-fp16", "prefetchi", "raoint", "amx-complex", "avxvnniint16", "sm3", "sha512",
	"sm4", "apxf", "usermsr",
	114: "avx10.1",
	116: "avx10.2", "amx-avx512", "amx-tf32",
	120: "amx-fp8", "movrs", "amx-movrs",
}

// x86Identities gives the names for each vendor, type and subtype, which are the first three words of __cpu_model.
var x86Identities = [3][]string{
	{1: "intel", "amd"},
	{
		1: "atom bonnell", "core2", "corei7", "amdfam10h amdfam10", "amdfam15h amdfam15", "silvermont slm", "knl",
		"btver1", "btver2", "amdfam17h", "knm", "goldmont", "goldmont-plus", "tremont", "amdfam19h", "zhaoxin_fam7h",
		"sierraforest", "grandridge", "clearwaterforest", "amdfam1ah amdfam1a",
	},
	{
		1: "nehalem", "westmere", "sandybridge", "barcelona", "shanghai", "istanbul", "bdver1", "bdver2", "bdver3",
		"bdver4", "znver1", "ivybridge", "haswell", "broadwell", "skylake", "skylake-avx512", "cannonlake",
		"icelake-client", "icelake-server", "znver2", "cascadelake", "tigerlake", "cooperlake",
		"sapphirerapids emeraldrapids", "alderlake raptorlake meteorlake gracemont", "znver3", "rocketlake",
		"zhaoxin_fam7h_lujiazui", "znver4", "graniterapids", "graniterapids-d", "arrowlake", "arrowlake-s lunarlake",
		"pantherlake wildcatlake", "znver5", "diamondrapids", "novalake",
	},
}

// aarch64Capabilities names the bits of AT_HWCAP and AT_HWCAP2 as the ACLE does. A name may need several.
var aarch64Capabilities = [2][]string{
	{
		"fp", "simd", 3: "aes", "aes", "sha2", "sha2", "crc", "lse", "fp16", "fp16",
		12: "rdm rdma", "jscvt", "fcma", "rcpc", "dpb", "sha3", "sm4", "sm4", "dotprod", "sha3", "sve", "fp16fml",
		"dit", 26: "rcpc2", "flagm", "ssbs", "sb",
	},
	{
		"dpb2", "sve2", "sve2-aes", "sve2-aes", "sve2-bitperm", "sve2-sha3", "sve2-sm4", "flagm2", "frintts",
		10: "f32mm", "f64mm", 13: "i8mm", "bf16", 16: "rng", "bti", "memtag", 23: "sme", "sme-i16i64", "sme-f64f64",
		31: "wfxt", 34: "cssc", 37: "sme2", 43: "mops", 46: "rcpc3",
	},
}

// Supports returns the tests for the argument of __builtin_cpu_supports, or nil if it names no feature.
func (t *Target) Supports(name string) []Probe {
	if t.Arch == AArch64 {
		return aarch64Probes(name)
	}
	n := slices.Index(x86Bits[:], name)
	if n < 0 || name == "" || t.Arch != X86_64 {
		return nil
	}
	bit := uint64(1) << (n % 32)
	if n < 32 {
		return []Probe{{"__cpu_model", int64(len(x86Identities)), bit, bit}}
	}
	return []Probe{{"__cpu_features2", int64(n/32 - 1), bit, bit}}
}

func aarch64Probes(names string) (probes []Probe) {
	keys := [...]int64{16, 26} // AT_HWCAP, AT_HWCAP2
	var masks [len(keys)]uint64
	for name := range strings.SplitSeq(names, "+") {
		isKnown := false
		for word, capabilities := range aarch64Capabilities {
			for bit, spellings := range capabilities {
				if slices.Contains(strings.Fields(spellings), strings.TrimSpace(name)) {
					masks[word] |= 1 << bit
					isKnown = true
				}
			}
		}
		if !isKnown {
			return nil
		}
	}
	for word, mask := range masks {
		if mask != 0 {
			probes = append(probes, Probe{"", keys[word], mask, mask})
		}
	}
	return probes
}

// Is returns the test for the argument of __builtin_cpu_is, or nil if it names no processor.
func (t *Target) Is(name string) []Probe {
	for word, identities := range x86Identities {
		for value, names := range identities {
			if t.Arch == X86_64 && slices.Contains(strings.Fields(names), name) {
				return []Probe{{"__cpu_model", int64(word), 1<<32 - 1, uint64(value)}}
			}
		}
	}
	return nil
}

// CloneTest returns the tests that choose a version named in target_clones, or nil if there can be no such version.
// Of those that pass, the one of highest rank is chosen.
func (t *Target) CloneTest(version string) (probes []Probe, rank int) {
	name, isModel := strings.CutPrefix(version, "arch=")
	if !isModel || t.Arch != X86_64 {
		return t.Supports(version), 2 * x86Rank(version)
	}
	// A processor comes just before the last generation of vector instructions that it has.
	has := t.withNeeds(t.model(name).has)
	for _, f := range t.features {
		if f.bit&has&(SSE2|SSSE3|SSE4_2|AVX|AVX2|AVX512F|AVX512VL|AVX512VBMI2) != 0 {
			rank = 2*x86Rank(f.name) + 1
		}
	}
	if strings.HasPrefix(name, "x86-64") {
		return t.Supports(name), rank
	}
	return t.Is(name), rank
}

// x86Rank orders features as gcc and clang do: the old ones by a list, and the rest by their numbers.
func x86Rank(name string) int {
	old := [...]string{
		"cmov", "mmx", "sse", "sse2", "sse3", "ssse3", "sse4a", "sse4.1", "sse4.2", "popcnt", "aes", "pclmul", "avx",
		"bmi", "fma4", "xop", "fma", "bmi2", "avx2", "avx512f",
	}
	if i := slices.Index(old[:], name); i >= 0 {
		return i
	}
	// Past the vector extensions, a number says nothing of what is newer.
	if n := slices.Index(x86Bits[:], name); n <= slices.Index(x86Bits[:], "avx512vp2intersect") {
		return n
	}
	return 0
}
