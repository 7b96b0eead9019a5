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
	ArmCSSC
	ArmBTI
	ArmPAuthLR
	Armv8_1
	Armv8_2
	Armv8_3
	Armv8_4
	Armv8_5
	Armv8_6
	Armv8_7
	Armv8_8
	Armv8_9
	Armv9
	Armv9_1
	Armv9_2
	Armv9_3
	Armv9_4
	Armv9_5
	Armv9_6
	Armv9_7

	armVersions = Armv9_7<<1 - Armv8_1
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
	{name: "cssc", bit: ArmCSSC, macros: []string{"__ARM_FEATURE_CSSC"}, since: 16},
	{name: "bti", host: notFromHost, bit: ArmBTI, macros: []string{"__ARM_FEATURE_BTI"}, since: 19},
	{name: "pauth-lr", bit: ArmPAuthLR, needs: ArmPAuth, macros: []string{"__ARM_FEATURE_PAUTH_LR"}, since: 19},

	{name: "v8.1a", bit: Armv8_1, macros: []string{"__ARM_FEATURE_QRDMX"}},
	{name: "v8.2a", bit: Armv8_2, needs: Armv8_1},
	{name: "v8.3a", bit: Armv8_3, needs: Armv8_2, macros: []string{"__ARM_FEATURE_COMPLEX", "__ARM_FEATURE_JCVT"}},
	{name: "v8.4a", bit: Armv8_4, needs: Armv8_3},
	{name: "v8.5a", bit: Armv8_5, needs: Armv8_4, macros: []string{"__ARM_FEATURE_FRINT"}},
	{name: "v8.6a", bit: Armv8_6, needs: Armv8_5},
	{name: "v8.7a", bit: Armv8_7, needs: Armv8_6},
	{name: "v8.8a", bit: Armv8_8, needs: Armv8_7},
	{name: "v8.9a", bit: Armv8_9, needs: Armv8_8},
	{name: "v9a", bit: Armv9, needs: Armv8_5},
	{name: "v9.1a", bit: Armv9_1, needs: Armv9 | Armv8_6},
	{name: "v9.2a", bit: Armv9_2, needs: Armv9_1 | Armv8_7},
	{name: "v9.3a", bit: Armv9_3, needs: Armv9_2 | Armv8_8},
	{name: "v9.4a", bit: Armv9_4, needs: Armv9_3 | Armv8_9},
	{name: "v9.5a", bit: Armv9_5, needs: Armv9_4},
	{name: "v9.6a", bit: Armv9_6, needs: Armv9_5},
	{name: "v9.7a", bit: Armv9_7, needs: Armv9_6},

	// Only LLVM acts on these, so they need no bit.
	{name: "brbe", since: 16},
	{name: "btie", since: 22},
	{name: "cmh", since: 22},
	{name: "cmpbr", since: 22},
	{name: "complxnum", flag: "fcma", needs: NEON, since: 19},
	{name: "cpa", since: 19},
	{name: "d128", needs: ArmLSE, since: 16},
	{name: "dit", since: 19},
	{name: "f16f32dot", needs: NEON | ArmFP16, since: 22},
	{name: "f16f32mm", needs: NEON | ArmFP16, since: 22},
	{name: "f16mm", needs: NEON | ArmFP16, since: 22},
	{name: "f32mm", needs: ArmSVE},
	{name: "f64mm", needs: ArmSVE},
	{name: "f8f16mm", needs: NEON, since: 22},
	{name: "f8f32mm", needs: NEON, since: 22},
	{name: "faminmax", needs: NEON, since: 19},
	{name: "flagm"},
	{name: "fp8", needs: NEON, since: 19},
	{name: "fp8dot2", needs: NEON, since: 19},
	{name: "fp8dot4", needs: NEON, since: 19},
	{name: "fp8fma", needs: NEON, since: 19},
	{name: "fprcvt", needs: ArmFP, since: 22},
	{name: "gcie", since: 22},
	{name: "gcs", since: 19},
	{name: "hbc"},
	{name: "ite", since: 16},
	{name: "jsconv", flag: "jscvt", needs: ArmFP, since: 19},
	{name: "ls64"},
	{name: "lscp", since: 22},
	{name: "lse128", needs: ArmLSE, since: 16},
	{name: "lsfe", needs: ArmFP, since: 22},
	{name: "lsui", since: 22},
	{name: "lut", needs: NEON, since: 19},
	{name: "mops"},
	{name: "mops-go", since: 22},
	{name: "mpamv2", since: 22},
	{name: "mte", flag: "memtag"},
	{name: "mtetc", since: 22},
	{name: "occmo", since: 22},
	{name: "pcdphint", since: 22},
	{name: "perfmon", flag: "pmuv3"},
	{name: "poe2", since: 22},
	{name: "pops", since: 22},
	{name: "predres"},
	{name: "ras"},
	{name: "rasv2", since: 16},
	{name: "rcpc3", needs: ArmRCPC, since: 16},
	{name: "sb"},
	{name: "sme", needs: ArmBF16 | ArmFP16},
	{name: "sme-b16b16", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "sme-f16f16", needs: ArmBF16 | ArmFP16, since: 16},
	{name: "sme-f64f64", needs: ArmBF16 | ArmFP16, since: 16},
	{name: "sme-f8f16", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "sme-f8f32", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "sme-fa64", needs: ArmBF16 | ArmSVE2, since: 19},
	{name: "sme-i16i64", needs: ArmBF16 | ArmFP16, since: 16},
	{name: "sme-lutv2", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "sme-mop4", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "sme-tmop", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "sme2", needs: ArmBF16 | ArmFP16, since: 16},
	{name: "sme2p1", needs: ArmBF16 | ArmFP16, since: 16},
	{name: "sme2p2", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "sme2p3", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "spe", flag: "profile"},
	{name: "specres2", flag: "predres2", since: 16},
	{name: "ssbs"},
	{name: "ssve-aes", needs: ArmAES | ArmBF16 | ArmFP16, since: 22},
	{name: "ssve-bitperm", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "ssve-fexpa", needs: ArmBF16 | ArmFP16, since: 22},
	{name: "ssve-fp8dot2", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "ssve-fp8dot4", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "ssve-fp8fma", needs: ArmBF16 | ArmFP16, since: 19},
	{name: "sve-aes", needs: ArmAES | ArmFP16, since: 22},
	{name: "sve-aes2", since: 22},
	{name: "sve-b16b16", since: 19},
	{name: "sve-b16mm", needs: ArmSVE, since: 22},
	{name: "sve-bfscale", since: 22},
	{name: "sve-bitperm", needs: ArmFP16, since: 22},
	{name: "sve-f16f32mm", needs: ArmSVE, since: 22},
	{name: "sve-sha3", needs: ArmSHA3, since: 22},
	{name: "sve-sm4", needs: ArmSM4, since: 22},
	{name: "sve2-aes", needs: ArmSVE2 | ArmAES},
	{name: "sve2-bitperm", needs: ArmSVE2},
	{name: "sve2-sha3", needs: ArmSVE2 | ArmSHA3},
	{name: "sve2-sm4", needs: ArmSVE2 | ArmSM4},
	{name: "sve2p1", needs: ArmSVE2, since: 16},
	{name: "sve2p2", needs: ArmSVE2, since: 22},
	{name: "sve2p3", needs: ArmSVE2, since: 22},
	{name: "tev", since: 22},
	{name: "the", since: 16},
	{name: "tlbid", since: 22},
	{name: "tlbiw", since: 19},
	{name: "wfxt", since: 19},
}
