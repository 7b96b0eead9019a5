package abi

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"minicc/test/internal/tools"
)

var targets = flag.String("targets", "x86_64,aarch64,riscv64", "the architectures to test, separated by commas")

// A platform is what the model and the generator must know of a target. It is
// written from the ABI documents, and not taken from minicc's own description.
type platform struct {
	tools.Machine

	hasX87                bool // and with it __float128, and gcc as a second partner
	bitIntAlign           int
	maxBitIntWidth        int
	unnamedBitFieldsAlign bool
	clangExcuse           excuse
}

func platforms() []*platform {
	return []*platform{
		{Machine: tools.X86_64, hasX87: true, bitIntAlign: 8, maxBitIntWidth: 1 << 23, clangExcuse: x86ClangExcuse},
		{Machine: tools.AArch64, bitIntAlign: 16, maxBitIntWidth: 128, unnamedBitFieldsAlign: true, clangExcuse: aarch64ClangExcuse},
		{Machine: tools.RISCV64, bitIntAlign: 8, maxBitIntWidth: 128, clangExcuse: riscvClangExcuse},
	}
}

func forEachPlatform(t *testing.T, test func(*testing.T, *platform)) {
	for name := range strings.SplitSeq(*targets, ",") {
		index := slices.IndexFunc(platforms(), func(p *platform) bool { return string(p.Machine) == name })
		if index < 0 {
			t.Fatalf("unknown architecture %q", name)
		}
		t.Run(name, func(t *testing.T) { test(t, platforms()[index]) })
	}
}

// amount returns the count that a flag asks for, or else a slice, which is smaller under emulation.
func (p *platform) amount(asked, slice int) int {
	switch {
	case asked != 0:
		return asked
	case p.IsNative():
		return slice
	}
	return slice / 2
}

// meetsGCC reports whether gcc takes part. Its rules are known only for x86-64.
func (p *platform) meetsGCC(wanted features) bool {
	return p.hasX87 && p.IsNative() && gcc().supports(wanted)
}
