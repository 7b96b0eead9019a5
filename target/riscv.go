package target

import (
	"slices"
	"strconv"
	"strings"
)

func riscv64Linux() *Target {
	return &Target{
		Arch:       RISCV64,
		Name:       "riscv64-linux-gnu",
		Triple:     "riscv64-unknown-linux-gnu",
		DataLayout: "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
		ABI:        "lp64d",
		CPU:        "generic-rv64",
		// Newer versions of LLVM have more names for parts of RV64GC, which these imply.
		Features: "+64bit,+a,+c,+d,+f,+m,+relax",

		LongDoubleFormat: Binary128,

		MaxAlign:        16,
		MaxAtomicPad:    16,
		MaxAtomicInline: 8,
		MaxBitIntAlign:  8,
		MaxBitIntWidth:  128,

		StackProbeVersion: 20,

		Assembler: Assembler{letter: riscvLetter, Register: riscvRegister},

		// Its assembler does not follow a function that asks for this, and resolves addresses that the linker then moves.
		wrongInLLVM14: ",+relax",

		defaultFlags: "arch=rv64gc arch=rv64imafdc abi=lp64d relax cmodel=medlow",

		Macros: riscv64Macros,
	}
}

// riscv64Macros announces RV64GC. It leaves out __riscv_v_intrinsic, which promises <riscv_vector.h>.
const riscv64Macros = `#define __riscv 1
#define __riscv_xlen 64
#define __riscv_flen 64
#define __riscv_float_abi_double 1
#define __riscv_cmodel_medlow 1
#define __riscv_misaligned_avoid 1
#define __riscv_atomic 1
#define __riscv_compressed 1
#define __riscv_div 1
#define __riscv_fdiv 1
#define __riscv_fsqrt 1
#define __riscv_mul 1
#define __riscv_muldiv 1
#define __riscv_arch_test 1
#define __riscv_i 2001000
#define __riscv_m 2000000
#define __riscv_a 2001000
#define __riscv_f 2002000
#define __riscv_d 2002000
#define __riscv_c 2000000
#define __riscv_zaamo 1000000
#define __riscv_zalrsc 1000000
#define __riscv_zca 1000000
#define __riscv_zcd 1000000
#define __riscv_zicsr 2000000
#define __riscv_zmmul 1000000
#define __GCC_CONSTRUCTIVE_SIZE 64
#define __GCC_DESTRUCTIVE_SIZE 64
`

func riscvLetter(text string) (Constraint, int) {
	switch text[0] {
	case 'p':
		return Constraint{Code: "r", Register: true}, 1
	case 'f':
		return Constraint{Code: "f", Register: true}, 1
	case 'I', 'J', 'K', 'S':
		return Constraint{Code: text[:1], Immediate: true}, 1
	case 'A':
		return Constraint{Code: "A", Memory: true}, 1
	}
	return Constraint{}, 0
}

// The psABI's names for x0 to x31 and f0 to f31.
const (
	riscvIntegerNames = "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6"
	riscvFloatNames   = "ft0 ft1 ft2 ft3 ft4 ft5 ft6 ft7 fs0 fs1 fa0 fa1 fa2 fa3 fa4 fa5 fa6 fa7 " +
		"fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 ft8 ft9 ft10 ft11"
)

func riscvRegister(name string) string {
	if name = strings.TrimLeft(name, "%#"); name == "fp" {
		name = "s0"
	}
	for _, file := range [...]struct{ prefix, names string }{{"x", riscvIntegerNames}, {"f", riscvFloatNames}, {"v", ""}} {
		if number := slices.Index(strings.Fields(file.names), name); number >= 0 {
			return file.prefix + strconv.Itoa(number)
		}
		if isNumbered(name, file.prefix, "", 0, 31) {
			return name
		}
	}
	return ""
}
