package ir

import "strconv"

// Signature is all that a function and a call of it must agree on.
type Signature struct {
	Type       Type // a function type
	Convention Convention
	Attributes AttributeList // for a call, with those of its variadic arguments
}

// Convention is a calling convention, by LLVM's number for it. Any up to MaxConvention may be used.
type Convention uint16

const (
	CConvention             Convention = 0
	FastConvention          Convention = 8
	ColdConvention          Convention = 9
	PreserveMostConvention  Convention = 14
	PreserveAllConvention   Convention = 15
	SwiftConvention         Convention = 16
	TailConvention          Convention = 18
	SwiftTailConvention     Convention = 20
	PreserveNoneConvention  Convention = 21
	SysVConvention          Convention = 78
	Win64Convention         Convention = 79
	X86InterruptConvention  Convention = 83
	AArch64VectorConvention Convention = 97
	MaxConvention           Convention = 1023
)

var conventionNames = [...]string{
	0: "ccc", 8: "fastcc", 9: "coldcc", 10: "ghccc", 13: "anyregcc", 14: "preserve_mostcc", 15: "preserve_allcc",
	16: "swiftcc", 17: "cxx_fast_tlscc", 18: "tailcc", 19: "cfguard_checkcc", 20: "swifttailcc", 21: "preserve_nonecc",
	64: "x86_stdcallcc", 65: "x86_fastcallcc", 66: "arm_apcscc", 67: "arm_aapcscc", 68: "arm_aapcs_vfpcc",
	70: "x86_thiscallcc", 75: "spir_func", 76: "spir_kernel", 77: "intel_ocl_bicc", 78: "x86_64_sysvcc", 79: "win64cc",
	80: "x86_vectorcallcc", 83: "x86_intrcc", 92: "x86_regcallcc", 97: "aarch64_vector_pcs",
	98: "aarch64_sve_vector_pcs", 102: "aarch64_sme_preservemost_from_x0", 103: "aarch64_sme_preservemost_from_x2",
	110: "riscv_vector_cc", 111: "aarch64_sme_preservemost_from_x1",
}

// RISC-V has a convention for each length of vector, from 32 bits up by doubling.
const (
	firstVectorLengthConvention Convention = 112
	lastVectorLengthConvention  Convention = 123
)

// String returns the convention as LLVM spells it.
func (c Convention) String() string {
	switch {
	case int(c) < len(conventionNames) && conventionNames[c] != "":
		return conventionNames[c]
	case c >= firstVectorLengthConvention && c <= lastVectorLengthConvention:
		return "riscv_vls_cc(" + strconv.Itoa(32<<(c-firstVectorLengthConvention)) + ")"
	}
	return "cc " + strconv.Itoa(int(c))
}
