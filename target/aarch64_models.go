package target

// What each version and generation has. A set need not list what its members build on.
const (
	armv8   = ArmFP | NEON
	armv8_1 = armv8 | Armv8_1 | ArmCRC | ArmLSE | ArmRDM
	armv8_2 = armv8_1 | Armv8_2
	armv8_3 = armv8_2 | Armv8_3 | ArmRCPC | ArmPAuth
	armv8_4 = armv8_3 | Armv8_4 | ArmDotProd
	armv8_5 = armv8_4 | Armv8_5 | ArmBTI
	armv8_6 = armv8_5 | Armv8_6 | ArmBF16 | ArmI8MM
	armv9   = armv8_5 | Armv9 | ArmSVE2
	armv9_4 = armv9 | armv8_6 | Armv9_4 | ArmCSSC

	cortexA53  = armv8 | ArmCRC | ArmAES | ArmSHA2
	cortexA55  = cortexA53 | armv8_2 | ArmDotProd | ArmFP16 | ArmRCPC
	appleM1    = cortexA55 | armv8_4 | ArmSHA3 | ArmFP16FML
	neoverseN2 = armv9 | ArmBF16 | ArmI8MM | ArmFP16FML
	neoverseV1 = appleM1 | ArmBF16 | ArmI8MM | ArmSM4 | ArmRNG | ArmSVE
	cortexA520 = neoverseN2 | Armv9_2
	armC1      = cortexA520 | Armv9_3
	appleA7    = armv8 | ArmAES | ArmSHA2
	carmel     = cortexA53 | armv8_2 | ArmFP16
	ampere1    = appleM1 | armv8_6 | ArmRNG
	allCrypto  = ArmAES | ArmSHA3 | ArmSM4
)

var aarch64Models = [...]model{
	{name: "armv8-a", has: armv8, isVersion: true},
	{name: "armv8.1-a", has: armv8_1, isVersion: true},
	{name: "armv8.2-a", has: armv8_2, isVersion: true},
	{name: "armv8.3-a", has: armv8_3, isVersion: true},
	{name: "armv8.4-a", has: armv8_4, isVersion: true},
	{name: "armv8.5-a", has: armv8_5, isVersion: true},
	{name: "armv8.6-a", has: armv8_6, isVersion: true},
	{name: "armv8.7-a", has: armv8_6 | Armv8_7, isVersion: true},
	{name: "armv8.8-a", has: armv8_6 | Armv8_8, isVersion: true},
	{name: "armv8.9-a", has: armv8_6 | Armv8_9 | ArmCSSC, isVersion: true, since: 16},
	{name: "armv9-a", has: armv9, isVersion: true},
	{name: "armv9.1-a", has: armv9 | armv8_6 | Armv9_1, isVersion: true},
	{name: "armv9.2-a", has: armv9 | armv8_6 | Armv9_2, isVersion: true},
	{name: "armv9.3-a", has: armv9 | armv8_6 | Armv9_3, isVersion: true},
	{name: "armv9.4-a", has: armv9_4, isVersion: true, since: 16},
	{name: "armv9.5-a", has: armv9_4 | Armv9_5, isVersion: true, since: 19},
	{name: "armv9.6-a", has: armv9_4 | Armv9_6, isVersion: true, since: 22},
	{name: "armv9.7-a", has: armv9_4 | Armv9_7, isVersion: true, since: 22},

	{name: "generic", has: armv8},
	{name: "cortex-a34", has: cortexA53},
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
	{name: "cortex-a65", has: cortexA55},
	{name: "cortex-a65ae", has: cortexA55},
	{name: "cortex-a76ae", has: cortexA55},
	{name: "cortex-a78ae", has: cortexA55, since: 19},
	{name: "cortex-a78c", has: cortexA55 | ArmPAuth},
	{name: "cortex-x1c", has: cortexA55 | ArmPAuth},
	{name: "cortex-a510", has: neoverseN2},
	{name: "cortex-a710", has: neoverseN2},
	{name: "cortex-a715", has: neoverseN2, since: 16},
	{name: "cortex-x2", has: neoverseN2},
	{name: "cortex-x3", has: neoverseN2, since: 16},
	{name: "cortex-a520", has: cortexA520, since: 19},
	{name: "cortex-a520ae", has: cortexA520, since: 19},
	{name: "cortex-a720", has: cortexA520, since: 19},
	{name: "cortex-a720ae", has: cortexA520, since: 19},
	{name: "cortex-a725", has: cortexA520, since: 19},
	{name: "cortex-x4", has: cortexA520, since: 19},
	{name: "cortex-x925", has: cortexA520, since: 19},
	{name: "cortex-a320", has: cortexA520, since: 22},
	{name: "c1-nano", has: armC1, since: 22},
	{name: "c1-pro", has: armC1, since: 22},
	{name: "c1-premium", has: armC1, since: 22},
	{name: "c1-ultra", has: armC1, since: 22},
	{name: "neoverse-e1", has: cortexA55},
	{name: "neoverse-n1", has: cortexA55},
	{name: "neoverse-n2", has: neoverseN2},
	{name: "neoverse-v1", has: neoverseV1},
	{name: "neoverse-v2", has: neoverseN2 | ArmRNG, since: 16},
	{name: "neoverse-n3", has: cortexA520 | ArmRNG, since: 19},
	{name: "neoverse-v3", has: cortexA520 | ArmRNG, since: 19},
	{name: "neoverse-v3ae", has: cortexA520 | ArmRNG, since: 19},
	{name: "neoverse-512tvb", has: neoverseV1},
	{name: "a64fx", has: carmel | ArmSVE},
	{name: "ampere1", has: ampere1},
	{name: "ampere1a", has: ampere1 | ArmSM4, since: 16},
	{name: "ampere1b", has: ampere1 | ArmSM4 | Armv8_7 | ArmCSSC, since: 19},
	{name: "ampere1c", has: cortexA520 | allCrypto | ArmRNG | ArmCSSC, since: 22},
	{name: "carmel", has: carmel},
	{name: "cobalt-100", has: neoverseN2, since: 19},
	{name: "exynos-m3", has: cortexA53},
	{name: "exynos-m4", has: carmel | ArmDotProd},
	{name: "exynos-m5", has: carmel | ArmDotProd},
	{name: "falkor", has: cortexA53 | ArmRDM},
	{name: "fujitsu-monaka", has: armC1 | allCrypto | ArmRNG, since: 22},
	{name: "grace", has: neoverseN2 | allCrypto, since: 16},
	{name: "gb10", has: cortexA520 | allCrypto, since: 22},
	{name: "kryo", has: cortexA53},
	{name: "olympus", has: cortexA520 | allCrypto | ArmRNG, since: 22},
	{name: "oryon-1", has: armv8_6 | allCrypto | ArmRNG, since: 19},
	{name: "saphira", has: cortexA53 | armv8_4},
	{name: "thunderx", has: cortexA53},
	{name: "thunderxt81", has: cortexA53},
	{name: "thunderxt83", has: cortexA53},
	{name: "thunderxt88", has: cortexA53},
	{name: "thunderx2t99", has: cortexA53 | armv8_1},
	{name: "thunderx3t110", has: cortexA53 | armv8_3},
	{name: "tsv110", has: carmel | ArmDotProd | ArmFP16FML},
	{name: "cyclone", has: appleA7},
	{name: "apple-a7", has: appleA7},
	{name: "apple-a8", has: appleA7},
	{name: "apple-a9", has: appleA7},
	{name: "apple-a10", has: cortexA53 | ArmRDM},
	{name: "apple-a11", has: carmel},
	{name: "apple-a12", has: carmel | armv8_3},
	{name: "apple-a13", has: appleM1},
	{name: "apple-a14", has: appleM1},
	{name: "apple-a15", has: appleM1 | armv8_6, since: 16},
	{name: "apple-a16", has: appleM1 | armv8_6, since: 16},
	{name: "apple-a17", has: appleM1 | armv8_6, since: 19},
	{name: "apple-a18", has: appleM1 | armv8_6 | Armv8_7, since: 22},
	{name: "apple-a19", has: appleM1 | armv8_6 | Armv8_7 | ArmCSSC, since: 22},
	{name: "apple-m1", has: appleM1},
	{name: "apple-m2", has: appleM1 | armv8_6, since: 16},
	{name: "apple-m3", has: appleM1 | armv8_6, since: 18},
	{name: "apple-m4", has: appleM1 | armv8_6 | Armv8_7, since: 19},
	{name: "apple-m5", has: appleM1 | armv8_6 | Armv8_7 | ArmCSSC, since: 22},
	{name: "apple-s4", has: carmel | armv8_3},
	{name: "apple-s5", has: carmel | armv8_3},
	{name: "apple-s6", has: appleM1, since: 22},
	{name: "apple-s7", has: appleM1, since: 22},
	{name: "apple-s8", has: appleM1, since: 22},
	{name: "apple-s9", has: appleM1 | armv8_6, since: 22},
	{name: "apple-s10", has: appleM1 | armv8_6, since: 22},
}
