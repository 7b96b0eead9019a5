package tools

import (
	_ "embed"
	"regexp"
	"slices"
	"testing"
)

// A Mac runs code for macOS on Linux. LLVM makes ELF objects of it that keep Apple's calling
// convention, and those can call glibc wherever the two conventions agree.
type Mac struct {
	Machine
	link []string
}

//go:embed testdata/bridge.c
var bridgeText string

// NewMac returns the Mac with a machine's architecture.
func NewMac(t *testing.T, machine Machine) *Mac {
	m := &Mac{Machine: machine}
	if machine == AArch64 {
		bridge := m.Clang(t, WriteFile(t, t.TempDir(), "bridge.c", bridgeText), "-fno-builtin")
		m.link = []string{bridge, "-lm"}
		for _, match := range regexp.MustCompile(`__wrap_(\w+)`).FindAllStringSubmatch(bridgeText, -1) {
			m.link = append(m.link, "-Wl,--wrap="+match[1])
		}
	}
	return m
}

// Target selects macOS, for minicc or clang.
func (m *Mac) Target() string { return "--target=" + string(m.Machine) + "-apple-macos13" }

// FrontEndFlags compile for macOS with glibc's headers, which have their own use for one of its macros.
func (m *Mac) FrontEndFlags() []string {
	name := string(m.Machine) + "-linux-gnu"
	return []string{
		m.Target(), "-fno-stack-protector", "-isysroot", "/nonexistent", "-U__nonnull",
		"-idirafter", "/usr/" + name + "/include", "-idirafter", "/usr/include/" + name, "-idirafter", "/usr/include",
	}
}

// BackEndFlag has clang make an ELF object of IR for macOS, which for arm64 takes clang 19 or later.
// On x86-64 all that differs from Linux's convention is already spelled out in the IR.
func (m *Mac) BackEndFlag() string {
	if m.Machine == X86_64 {
		return m.Flag()
	}
	return m.Target() + "-elf"
}

// Clang returns the object that clang makes of a C file, beside that.
func (m *Mac) Clang(t Reporter, source string, flags ...string) (object string) {
	t.Helper()
	module := source + ".clang.ll"
	flags = append(flags, "-D__USER_LABEL_PREFIX__=") // for the asm labels in glibc's headers
	flags = slices.Concat(m.FrontEndFlags(), flags)
	Run(t, append([]string{"clang-22", "-w", "-S", "-emit-llvm", source, "-o", module}, flags...)...)
	Run(t, "clang-22", "-w", m.BackEndFlag(), "-c", module, "-o", module+".o")
	return module + ".o"
}

// LinkFlags are what clang needs to link such objects.
func (m *Mac) LinkFlags() []string { return append([]string{m.Flag()}, m.link...) }
