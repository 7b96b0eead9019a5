package target

// The features of AArch64. A version of the architecture is one too, since some instructions have no other name.
const (
	ArmFP FeatureSet = 1 << iota
	NEON
	ArmCRC
	ArmLSE
	ArmRDM
	ArmRCPC
	ArmPAuth
	ArmDotProd
	ArmAES
	ArmSHA2
	ArmSHA3
	ArmSM4
	ArmFP16
	ArmFP16FML
	ArmBF16
	ArmI8MM
	ArmRNG
	ArmSVE
	ArmSVE2
	Armv8_1
	Armv8_2
	Armv8_3
	Armv8_4
	Armv8_5
	Armv8_6
	Armv8_7
	Armv8_8
	Armv9
	Armv9_1
	Armv9_2
	Armv9_3

	armVersions = Armv9_3<<1 - Armv8_1
)

var aarch64Features = [...]feature{
	{name: "fp-armv8", flag: "fp", host: "fp", bit: ArmFP},
	{name: "neon", flag: "simd", host: "asimd", bit: NEON, needs: ArmFP, macros: []string{"__ARM_NEON"}},
	{name: "crc", host: "crc32", bit: ArmCRC, macros: []string{"__ARM_FEATURE_CRC32"}},
	{name: "lse", host: "atomics", bit: ArmLSE, macros: []string{"__ARM_FEATURE_ATOMICS"}},
	{name: "rdm", host: "asimdrdm", bit: ArmRDM, needs: NEON},
	{name: "rcpc", host: "lrcpc", bit: ArmRCPC, macros: []string{"__ARM_FEATURE_RCPC"}},
	{name: "pauth", host: "paca", bit: ArmPAuth, macros: []string{"__ARM_FEATURE_PAUTH"}},
	{name: "dotprod", host: "asimddp", bit: ArmDotProd, needs: NEON, macros: []string{"__ARM_FEATURE_DOTPROD"}},
	{name: "aes", host: "pmull", bit: ArmAES, needs: NEON, macros: []string{"__ARM_FEATURE_AES"}},
	{name: "sha2", bit: ArmSHA2, needs: NEON, macros: []string{"__ARM_FEATURE_SHA2"}},
	{name: "sha3", bit: ArmSHA3, needs: ArmSHA2, macros: []string{"__ARM_FEATURE_SHA3", "__ARM_FEATURE_SHA512"}},
	{name: "sm4", bit: ArmSM4, needs: NEON, macros: []string{"__ARM_FEATURE_SM3", "__ARM_FEATURE_SM4"}},
	{name: "fullfp16", flag: "fp16", host: "asimdhp", bit: ArmFP16, needs: ArmFP,
		macros: []string{"__ARM_FEATURE_FP16_SCALAR_ARITHMETIC", "__ARM_FEATURE_FP16_VECTOR_ARITHMETIC"}},
	{name: "fp16fml", host: "asimdfhm", bit: ArmFP16FML, needs: ArmFP16 | NEON,
		macros: []string{"__ARM_FEATURE_FP16_FML"}},
	{name: "bf16", bit: ArmBF16, needs: NEON},
	{name: "i8mm", bit: ArmI8MM, needs: NEON, macros: []string{"__ARM_FEATURE_MATMUL_INT8"}},
	{name: "rand", flag: "rng", host: "rng", bit: ArmRNG, macros: []string{"__ARM_FEATURE_RNG"}},
	{name: "sve", bit: ArmSVE, needs: ArmFP16},
	{name: "sve2", bit: ArmSVE2, needs: ArmSVE},

	{name: "v8.1a", bit: Armv8_1, macros: []string{"__ARM_FEATURE_QRDMX"}},
	{name: "v8.2a", bit: Armv8_2, needs: Armv8_1},
	{name: "v8.3a", bit: Armv8_3, needs: Armv8_2, macros: []string{"__ARM_FEATURE_COMPLEX", "__ARM_FEATURE_JCVT"}},
	{name: "v8.4a", bit: Armv8_4, needs: Armv8_3},
	{name: "v8.5a", bit: Armv8_5, needs: Armv8_4, macros: []string{"__ARM_FEATURE_BTI", "__ARM_FEATURE_FRINT"}},
	{name: "v8.6a", bit: Armv8_6, needs: Armv8_5},
	{name: "v8.7a", bit: Armv8_7, needs: Armv8_6},
	{name: "v8.8a", bit: Armv8_8, needs: Armv8_7},
	{name: "v9a", bit: Armv9, needs: Armv8_5},
	{name: "v9.1a", bit: Armv9_1, needs: Armv9 | Armv8_6},
	{name: "v9.2a", bit: Armv9_2, needs: Armv9_1 | Armv8_7},
	{name: "v9.3a", bit: Armv9_3, needs: Armv9_2 | Armv8_8},

	// Only LLVM acts on these, so they need no bit.
	{name: "flagm"},
	{name: "mte", flag: "memtag"},
	{name: "predres"},
	{name: "ras"},
	{name: "sb"},
	{name: "spe", flag: "profile"},
	{name: "ssbs"},
	{name: "sve2-aes", needs: ArmSVE2 | ArmAES},
	{name: "sve2-bitperm", needs: ArmSVE2},
	{name: "sve2-sha3", needs: ArmSVE2 | ArmSHA3},
}

// What each version and generation has. A set need not list what its members build on.
const (
	armv8   = ArmFP | NEON
	armv8_1 = armv8 | Armv8_1 | ArmCRC | ArmLSE | ArmRDM
	armv8_2 = armv8_1 | Armv8_2
	armv8_3 = armv8_2 | Armv8_3 | ArmRCPC | ArmPAuth
	armv8_4 = armv8_3 | Armv8_4 | ArmDotProd
	armv8_6 = armv8_4 | Armv8_6 | ArmBF16 | ArmI8MM
	armv9   = armv8_4 | Armv9 | ArmSVE2

	cortexA53  = armv8 | ArmCRC | ArmAES | ArmSHA2
	cortexA55  = cortexA53 | armv8_2 | ArmDotProd | ArmFP16 | ArmRCPC
	appleM1    = cortexA55 | armv8_4 | ArmSHA3 | ArmFP16FML
	neoverseN2 = armv9 | ArmBF16 | ArmI8MM | ArmFP16FML
)

var aarch64Models = [...]model{
	{name: "armv8-a", has: armv8, isVersion: true},
	{name: "armv8.1-a", has: armv8_1, isVersion: true},
	{name: "armv8.2-a", has: armv8_2, isVersion: true},
	{name: "armv8.3-a", has: armv8_3, isVersion: true},
	{name: "armv8.4-a", has: armv8_4, isVersion: true},
	{name: "armv8.5-a", has: armv8_4 | Armv8_5, isVersion: true},
	{name: "armv8.6-a", has: armv8_6, isVersion: true},
	{name: "armv8.7-a", has: armv8_6 | Armv8_7, isVersion: true},
	{name: "armv8.8-a", has: armv8_6 | Armv8_8, isVersion: true},
	{name: "armv9-a", has: armv9, isVersion: true},
	{name: "armv9.1-a", has: armv9 | armv8_6 | Armv9_1, isVersion: true},
	{name: "armv9.2-a", has: armv9 | armv8_6 | Armv9_2, isVersion: true},
	{name: "armv9.3-a", has: armv9 | armv8_6 | Armv9_3, isVersion: true},

	{name: "generic", has: armv8},
	{name: "cortex-a35", has: cortexA53},
	{name: "cortex-a53", has: cortexA53},
	{name: "cortex-a57", has: cortexA53},
	{name: "cortex-a72", has: cortexA53},
	{name: "cortex-a73", has: cortexA53},
	{name: "cortex-a55", has: cortexA55},
	{name: "cortex-a75", has: cortexA55},
	{name: "cortex-a76", has: cortexA55},
	{name: "cortex-a77", has: cortexA55},
	{name: "cortex-a78", has: cortexA55},
	{name: "cortex-x1", has: cortexA55},
	{name: "neoverse-n1", has: cortexA55},
	{name: "neoverse-n2", has: neoverseN2},
	{name: "neoverse-v1", has: appleM1 | ArmBF16 | ArmI8MM | ArmSM4 | ArmRNG | ArmSVE},
	{name: "neoverse-v2", has: neoverseN2 | ArmRNG, since: 16},
	{name: "apple-m1", has: appleM1},
	{name: "apple-m2", has: appleM1 | armv8_6, since: 16},
	{name: "apple-m3", has: appleM1 | armv8_6, since: 18},
	{name: "apple-m4", has: appleM1 | armv8_6 | Armv8_7, since: 19},
}
