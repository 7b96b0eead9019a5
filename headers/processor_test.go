package headers

import (
	"regexp"
	"strings"
	"testing"

	"minicc/dialect"
	"minicc/target"
)

// withheld are the macros that promise intrinsics which minicc lacks.
var withheld = regexp.MustCompile(`^(__(` +
	`SSE4A|FMA4|XOP|TBM|LWP|RTM|SHSTK|WAITPKG|AMX_\w+|AVX512(BF16|FP16|VP2INTERSECT)|AVX(IFMA|NECONVERT|VNNIINT\d+)|` +
	`SHA512|SM[34]|CLDEMOTE|CLZERO|CMPCCXADD|ENQCMD|HRESET|INVPCID|(WIDE)?KL|MOVDIR\w+|MWAITX|PCONFIG|PKU|PREFETCHI|` +
	`PTWRITE|RDPRU|SERIALIZE|SGX|TSXLDTRK|UINTR|USERMSR|WBNOINVD|AVX10_[12](_512)?|MOVRS)__|` +
	`__ARM_BF16_\w+|__ARM_FEATURE_(SVE\w*|SME2?|LOCALLY_STREAMING|BF16\w*|MOPS|MEMORY_TAGGING)|` +
	`__ARM_FEATURE_(SME2p1|SME_B16B16|SME_F16F16|FPRCVT|GCS|LS64|SYSREG128|(SSVE_)?FP8(DOT[24]|FMA)?)|` +
	`__ARM_FEATURE_(F8F(16|32)MM|SME_F8F(16|32)|SME2p2|SSVE_AES)|` +
	`__riscv_(v|vector|v_elen(_fp)?|v_(min|fixed)_vlen|zve(32|64)[dfx]|zvl\d+b|zvb[bc]|zvfbf(min|wma)|zvfh(min)?|` +
	`zvk([bgt]|n(c|ed|g|ha|hb)?|s(c|ed|g|h)?)|zbk[bcx]|zk(n|nd|ne|nh|s|sed|sh)?|zihintntl))$`)

// isWithheld also allows for the third level of RCpc, which promises vldap1_lane_u64 and its kin.
func isWithheld(name, values string) bool {
	return withheld.MatchString(name) && strings.Contains(values, "it []") ||
		name == "__ARM_FEATURE_RCPC" && values == "minicc defines it [as 1], clang [as 3]"
}

func compareProcessors(t *testing.T, triple string, commandLines []string) {
	d := dialect.Default()
	usual := differences(t, Predefined(lookup(t, triple), &d, Options{}), "--target="+triple)
	for _, flags := range commandLines {
		platform := lookup(t, triple)
		if err := platform.Select(strings.Fields(flags), "", 0); err != nil {
			t.Fatal(err)
		}
		spelled := "--target=" + triple + " " + strings.Join(platform.ProcessorFlags, " ")
		if platform.Arch == target.RISCV64 { // the back end is not told of Zifencei
			spelled = "--target=" + triple + " -m" + strings.ReplaceAll(flags, " ", " -m")
		}
		for name, values := range differences(t, Predefined(platform, &d, Options{}), spelled) {
			if usual[name] != values && !isWithheld(name, values) {
				t.Errorf("%s: %s: %s", flags, name, values)
			}
		}
	}
}

func TestX86ProcessorsAgreeWithClang(t *testing.T) {
	lines := []string{"no-mmx no-fxsr", "sse4", "avx2 no-sse4", "avx no-popcnt no-xsave", "no-avx arch=znver4"}
	features, models := x86Target(t).Choices()
	for _, name := range features {
		lines = append(lines, name)
		if name != "sse" && name != "sse2" && name != "x87" {
			lines = append(lines, "arch=znver5 xop no-"+name)
		}
	}
	for _, name := range models {
		lines = append(lines, "arch="+name)
	}
	compareProcessors(t, "x86_64-linux-gnu", lines)
}

func TestAArch64ProcessorsAgreeWithClang(t *testing.T) {
	lines := []string{
		"arch=armv8-a+crypto", "arch=armv8.4-a+crypto", "arch=armv8-a+sha3+nocrypto", "cpu=cortex-a76 arch=armv8-a",
		"arch=armv8-a+rdma", "arch=armv8.1-a+nordma",
	}
	features, models := lookup(t, "aarch64-linux-gnu").Choices()
	for _, name := range features {
		lines = append(lines, "arch=armv8-a+"+name)
		if name != "fp" && name != "simd" {
			lines = append(lines, "arch=armv9.3-a+sha3+no"+name)
		}
	}
	for _, name := range models {
		lines = append(lines, "arch="+name)
	}
	compareProcessors(t, "aarch64-linux-gnu", lines)
}

func TestRISCVExtensionsAgreeWithClang(t *testing.T) {
	lines := []string{
		"arch=rv64g", "arch=rv64gc", "arch=rv64imafd", "arch=rv64imafdc_zicsr_zifencei", "arch=rv64gcv",
		"arch=rv64gc_zba_zbb_zbs", "arch=rv64gcb_zbc", "arch=rv64g_zbb arch=rv64imafdc",
		"arch=rv64i2p1_m2p0_a2p1_f2p2_d2p2_c2p0_zicsr2p0_zba1p0_zicbop1", "arch=rv64i2p1m2a2p1dczbb", "arch=rv64g_zca",
		"arch=rv64g_zcd", "arch=rv64g_zcb", "arch=rva22u64_v_zvl256b1p0", "arch=rvi20u64_m_a_d",
	}
	for profile := range strings.FieldsSeq("rva20 rva22 rva23 rvb23") {
		lines = append(lines, "arch="+profile+"u64", "arch="+profile+"s64")
	}
	extensions, _ := lookup(t, "riscv64-linux-gnu").Choices()
	for _, name := range extensions {
		lines = append(lines, "arch=rv64gcv_"+name)
	}
	compareProcessors(t, "riscv64-linux-gnu", lines)
}
