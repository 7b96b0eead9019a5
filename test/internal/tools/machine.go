package tools

import "runtime"

// Machine is an architecture that programs are built for, as a triple begins.
type Machine string

const (
	X86_64  Machine = "x86_64"
	AArch64 Machine = "aarch64"
	RISCV64 Machine = "riscv64"
)

// IsNative reports whether the tests are running on m.
func (m Machine) IsNative() bool {
	return m == map[string]Machine{"amd64": X86_64, "arm64": AArch64, "riscv64": RISCV64}[runtime.GOARCH]
}

// Flag selects m, for minicc or clang.
func (m Machine) Flag() string { return "--target=" + string(m) + "-linux-gnu" }

// Command returns the command that runs a program built for m.
func (m Machine) Command(program string) []string {
	if m.IsNative() {
		return []string{program}
	}
	return []string{"qemu-" + string(m), "-L", "/usr/" + string(m) + "-linux-gnu", program}
}
