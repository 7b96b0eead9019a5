package target

// What each generation of processors has. A set need not list what its members build on.
const (
	x86Baseline = CX8 | FXSR | MMX | SSE | SSE2 | X87
	x86V2       = x86Baseline | CX16 | SAHF | SSE4_2 | POPCNT | CRC32
	x86V3       = x86V2 | AVX2 | BMI | BMI2 | F16C | FMA | LZCNT | MOVBE | XSAVE

	avx512Core  = AVX512CD | AVX512DQ | AVX512BW | AVX512VL
	avx512Bytes = AVX512IFMA | AVX512VBMI | AVX512VBMI2 | AVX512VNNI | AVX512BITALG | AVX512VPOPCNTDQ

	core2          = x86Baseline | CX16 | SAHF | SSSE3
	sandyBridge    = x86V2 | PCLMUL | AVX | XSAVEOPT
	ivyBridge      = sandyBridge | F16C | FSGSBASE | RDRND
	haswell        = ivyBridge | x86V3
	broadwell      = haswell | ADX | PRFCHW | RDSEED
	skylake        = broadwell | AES | CLFLUSHOPT | XSAVEC | XSAVES
	skylakeServer  = skylake | avx512Core | CLWB
	cannonLake     = skylake | avx512Core | AVX512IFMA | AVX512VBMI | SHA
	iceLake        = cannonLake | avx512Bytes | GFNI | RDPID | VAES | VPCLMULQDQ
	sapphireRapids = iceLake | CLWB | AVX512BF16 | AVX512FP16 | AVXVNNI | SHSTK | WAITPKG
	alderLake      = skylake | AVXVNNI | CLWB | GFNI | RDPID | SHA | SHSTK | VAES | VPCLMULQDQ | WAITPKG
	silvermont     = x86V2 | PCLMUL | MOVBE | PRFCHW | RDRND
	goldmont       = silvermont | AES | CLFLUSHOPT | FSGSBASE | RDSEED | SHA | XSAVEC | XSAVEOPT | XSAVES

	k8          = x86Baseline | PRFCHW
	k10         = k8 | CX16 | LZCNT | POPCNT | SAHF | SSE4A
	bulldozer   = k10 | x86V2 | AES | PCLMUL | XOP | XSAVE
	piledriver  = bulldozer | BMI | F16C | FMA | TBM
	steamroller = piledriver | FSGSBASE | XSAVEOPT
	jaguar      = k10 | sandyBridge | AES | BMI | F16C | MOVBE
	zen1        = jaguar | skylake | SHA
	zen2        = zen1 | CLWB | RDPID
	zen3        = zen2 | VAES | VPCLMULQDQ
	zen4        = zen3 | avx512Core | avx512Bytes | AVX512BF16 | GFNI | SHSTK
)

var x86Models = [...]model{
	{name: "x86-64", has: x86Baseline, family: "k8"},
	{name: "x86-64-v2", has: x86V2},
	{name: "x86-64-v3", has: x86V3},
	{name: "x86-64-v4", has: x86V3 | avx512Core},
	{name: "nocona", has: x86Baseline | CX16 | SSE3, family: "nocona"},
	{name: "core2", has: core2, family: "core2"},
	{name: "penryn", has: core2 | SSE4_1, family: "core2"},
	{name: "nehalem", has: x86V2, family: "corei7"},
	{name: "corei7", has: x86V2, family: "corei7"},
	{name: "westmere", has: x86V2 | PCLMUL, family: "corei7"},
	{name: "sandybridge", has: sandyBridge, family: "corei7"},
	{name: "corei7-avx", has: sandyBridge, family: "corei7"},
	{name: "ivybridge", has: ivyBridge, family: "corei7"},
	{name: "core-avx-i", has: ivyBridge, family: "corei7"},
	{name: "haswell", has: haswell, family: "corei7"},
	{name: "core-avx2", has: haswell, family: "corei7"},
	{name: "broadwell", has: broadwell, family: "corei7"},
	{name: "skylake", has: skylake, family: "corei7"},
	{name: "skylake-avx512", has: skylakeServer, family: "corei7"},
	{name: "skx", has: skylakeServer, family: "corei7"},
	{name: "cascadelake", has: skylakeServer | AVX512VNNI, family: "corei7"},
	{name: "cooperlake", has: skylakeServer | AVX512VNNI | AVX512BF16, family: "corei7"},
	{name: "cannonlake", has: cannonLake, family: "corei7"},
	{name: "icelake-client", has: iceLake, family: "corei7"},
	{name: "rocketlake", has: iceLake, family: "corei7"},
	{name: "icelake-server", has: iceLake | CLWB, family: "corei7"},
	{name: "tigerlake", has: iceLake | CLWB | SHSTK, family: "corei7"},
	{name: "sapphirerapids", has: sapphireRapids, family: "corei7"},
	{name: "emeraldrapids", has: sapphireRapids, family: "corei7", since: 16},
	{name: "graniterapids", has: sapphireRapids, family: "corei7", since: 16},
	{name: "graniterapids-d", has: sapphireRapids, family: "corei7", since: 19},
	{name: "diamondrapids", has: sapphireRapids | APX, family: "corei7", since: 22},
	{name: "alderlake", has: alderLake, family: "corei7"},
	{name: "raptorlake", has: alderLake, family: "corei7", since: 16},
	{name: "meteorlake", has: alderLake, family: "corei7", since: 16},
	{name: "sierraforest", has: alderLake, family: "corei7", since: 16},
	{name: "arrowlake", has: alderLake, family: "corei7", since: 19},
	{name: "lunarlake", has: alderLake, family: "corei7", since: 19},
	{name: "pantherlake", has: alderLake, family: "corei7", since: 19},
	{name: "arrowlake-s", has: alderLake, family: "corei7", since: 19},
	{name: "gracemont", has: alderLake, family: "corei7", since: 19},
	{name: "grandridge", has: alderLake, family: "corei7", since: 16},
	{name: "clearwaterforest", has: alderLake, family: "corei7", since: 19},
	{name: "wildcatlake", has: alderLake, family: "corei7", since: 22},
	{name: "novalake", has: alderLake | sapphireRapids | APX, family: "corei7", since: 22},
	{name: "knl", has: broadwell | AES | AVX512CD, family: "knl"},
	{name: "knm", has: broadwell | AES | AVX512CD | AVX512VPOPCNTDQ},
	{name: "atom", has: core2 | MOVBE, family: "atom"},
	{name: "bonnell", has: core2 | MOVBE, family: "atom"},
	{name: "silvermont", has: silvermont, family: "slm"},
	{name: "slm", has: silvermont, family: "slm"},
	{name: "goldmont", has: goldmont, family: "goldmont"},
	{name: "goldmont-plus", has: goldmont | RDPID, family: "goldmont_plus"},
	{name: "tremont", has: goldmont | RDPID | CLWB | GFNI, family: "tremont"},
	{name: "k8", has: k8, family: "k8"},
	{name: "opteron", has: k8, family: "k8"},
	{name: "athlon64", has: k8, family: "k8"},
	{name: "k8-sse3", has: k8 | SSE3, family: "k8"},
	{name: "athlon-fx", has: k8, family: "k8"},
	{name: "athlon64-sse3", has: k8 | SSE3, family: "k8"},
	{name: "opteron-sse3", has: k8 | SSE3, family: "k8"},
	{name: "amdfam10", has: k10, family: "amdfam10"},
	{name: "barcelona", has: k10, family: "amdfam10"},
	{name: "btver1", has: k10 | SSSE3, family: "btver1"},
	{name: "btver2", has: jaguar, family: "btver2"},
	{name: "bdver1", has: bulldozer, family: "bdver1"},
	{name: "bdver2", has: piledriver, family: "bdver2"},
	{name: "bdver3", has: steamroller, family: "bdver3"},
	{name: "bdver4", has: steamroller | AVX2 | BMI2 | MOVBE | RDRND, family: "bdver4"},
	{name: "znver1", has: zen1, family: "znver1"},
	{name: "znver2", has: zen2, family: "znver2"},
	{name: "znver3", has: zen3, family: "znver3"},
	{name: "znver4", has: zen4, family: "znver4", since: 16},
	{name: "znver5", has: zen4 | AVXVNNI, family: "znver5", since: 19},
}
