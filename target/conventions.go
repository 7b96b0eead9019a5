package target

// Some -m flags leave the processor as it is, and change how code is laid out, called or spelled.

import (
	"fmt"
	"slices"
	"strings"
)

// CodeModel says how far apart code and data may be.
type CodeModel uint8

const (
	SmallModel CodeModel = iota
	TinyModel
	KernelModel
	MediumModel
	LargeModel
)

// Conventions are what those flags have chosen. Of each kind, the last stands.
type Conventions struct {
	CodeModel     CodeModel
	IntelSyntax   bool // of asm
	RealignsStack bool
	NoRelaxation  bool
	Fentry        bool // -pg calls __fentry__
	Hardening
	X86Conventions

	modelName                string
	retpolines, ownRetpoline bool

	// On AArch64.
	strictAlignment, inlineAtomics, avoidsErratum bool
	protection                                    branchProtection

	isa riscvISA
}

// codeModel returns the model that a platform has by some name.
func (t *Target) codeModel(name string) (model CodeModel, exists bool) {
	switch name {
	case "small":
		return SmallModel, true
	case "medlow":
		return SmallModel, t.Arch == RISCV64
	case "tiny":
		return TinyModel, t.Arch == AArch64
	case "kernel":
		return KernelModel, t.Arch == X86_64
	case "medium":
		return MediumModel, t.Arch != AArch64
	case "medany":
		return MediumModel, t.Arch == RISCV64
	}
	return LargeModel, name == "large"
}

// chooseConvention notes one flag, and reports whether it is of this kind and the platform has it.
func (t *Target) chooseConvention(flag string) bool {
	c, isX86 := &t.Conventions, t.Arch == X86_64
	name, isModel := strings.CutPrefix(flag, "cmodel=")
	switch model, exists := t.codeModel(name); {
	case isModel && exists:
		c.CodeModel = model
		c.modelName = name
	case flag == "stackrealign", flag == "no-stackrealign":
		c.RealignsStack = flag == "stackrealign"
	case isX86 && (flag == "asm=intel" || flag == "asm=att"):
		c.IntelSyntax = flag == "asm=intel"
	case isX86 && (flag == "retpoline" || flag == "no-retpoline"):
		c.retpolines = flag == "retpoline"
	case isX86 && flag == "fentry":
		c.Fentry = true
	case isX86 && flag == "retpoline-external-thunk":
		c.ownRetpoline = true
	case isX86 && c.X86Conventions.choose(flag):
	case t.Arch == AArch64 && (flag == "strict-align" || flag == "no-strict-align"):
		c.strictAlignment = flag == "strict-align"
	case t.Arch == AArch64 && (flag == "no-outline-atomics" || flag == "outline-atomics" && t.outlinesAtomics()):
		c.inlineAtomics = flag == "no-outline-atomics"
	case t.Arch == AArch64 && strings.TrimPrefix(flag, "no-") == "fix-cortex-a53-835769":
		c.avoidsErratum = !strings.HasPrefix(flag, "no-")
	case t.Arch == RISCV64 && (flag == "relax" || flag == "no-relax"):
		c.NoRelaxation = flag == "no-relax"
	case t.Arch == RISCV64 && strings.HasPrefix(flag, "arch="):
		return c.isa.parse(strings.TrimPrefix(flag, "arch="))
	default:
		return t.chooseHardening(flag)
	}
	return true
}

// adoptConventions changes the features to suit, and spells for clang what differs from the default.
func (t *Target) adoptConventions() {
	c := &t.Conventions
	if c.CodeModel != SmallModel {
		t.ProcessorFlags = append(t.ProcessorFlags, "-mcmodel="+c.modelName)
	}
	if c.IntelSyntax {
		t.ProcessorFlags = append(t.ProcessorFlags, "-masm=intel")
	}
	if c.RealignsStack {
		t.ProcessorFlags = append(t.ProcessorFlags, "-mstackrealign")
	}
	t.adoptLongDouble()
	t.adoptISA()
	if c.NoRelaxation {
		t.ProcessorFlags = append(t.ProcessorFlags, "-mno-relax")
		t.withdraw("+relax")
		t.tell(append(t.told, "-relax"))
	}
	if c.retpolines || c.ownRetpoline {
		t.Instruct("+retpoline-indirect-branches")
		t.Instruct("+retpoline-indirect-calls")
		t.ProcessorFlags = append(t.ProcessorFlags, "-mretpoline")
	}
	if c.ownRetpoline {
		t.Instruct("+retpoline-external-thunk")
		t.ProcessorFlags = append(t.ProcessorFlags, "-mretpoline-external-thunk")
	}
	if c.strictAlignment {
		t.Instruct("+strict-align")
		t.ProcessorFlags = append(t.ProcessorFlags, "-mstrict-align")
	}
	if c.inlineAtomics && t.outlinesAtomics() {
		t.withdraw(outlineAtomics)
		t.ProcessorFlags = append(t.ProcessorFlags, "-mno-outline-atomics")
	}
	if c.avoidsErratum {
		t.Instruct("+fix-cortex-a53-835769")
		t.ProcessorFlags = append(t.ProcessorFlags, "-mfix-cortex-a53-835769")
	}
}

const outlineAtomics = "+outline-atomics"

func (t *Target) outlinesAtomics() bool { return slices.Contains(t.fixedFeatures, outlineAtomics) }

// CheckPositionIndependence returns an error if the code model has no position-independent form.
func (t *Target) CheckPositionIndependence() error {
	if t.CodeModel == KernelModel || t.CodeModel == LargeModel && t.Arch != X86_64 {
		return fmt.Errorf("unsupported option '-mcmodel=%s' for position-independent code: add -fno-pic", t.modelName)
	}
	return nil
}

// WcharSize returns the size of wchar_t.
func (t *Target) WcharSize() int64 {
	if t.shortWchar {
		return t.Short.Size
	}
	return t.Int.Size
}

// ShortenWchar makes wchar_t an unsigned short.
func (t *Target) ShortenWchar() {
	t.shortWchar = true
	t.UnsignedWchar = true
}
