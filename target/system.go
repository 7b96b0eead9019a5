package target

import (
	"path/filepath"
	"strings"
)

// OS names an operating system.
type OS uint8

const (
	Linux OS = iota
	MacOS
)

// Format names the form of object files.
type Format uint8

const (
	ELF Format = iota
	MachO
)

// System is an operating system with its C library, and the form of its object files.
type System struct {
	OS     OS
	Format Format
	IsMusl bool
	Cross  Cross

	Oldest      Version // the first release that a program must run on, where the system has such a promise
	Asked       Version // by the triple, which may be before the architecture's first
	NamesOldest bool    // the triple says so outright, and not by default or through a kernel's version

	HasBlocksRuntime bool // in its C library, with the headers

	// These follow the compiler's own headers in the search for <file>.
	IncludeDirs, FrameworkDirs []string

	// SystemMacros holds the #define lines that announce it. GNUMacros are those that strict C must not have.
	SystemMacros, GNUMacros string
}

// Macros returns the #define lines that announce a format.
func (f Format) Macros() string {
	if f == MachO {
		return "#define __USER_LABEL_PREFIX__ _\n"
	}
	return "#define __ELF__ 1\n#define __USER_LABEL_PREFIX__\n"
}

// Symbol returns the name in IR of the symbol that assembly calls label. Mach-O puts an underscore
// before each name of C, so a label that has one is the same as the name without it. LLVM
// leaves a name alone if it begins with the byte 1.
func (f Format) Symbol(label string) string {
	name, hasPrefix := strings.CutPrefix(label, "_")
	switch {
	case f != MachO, strings.HasPrefix(label, "llvm."):
		return label
	case hasPrefix && name != "" && name[0] != 1 && !strings.HasPrefix(name, "llvm."):
		return name
	}
	return "\x01" + label
}

// Label undoes Symbol.
func (f Format) Label(symbol string) string {
	if label, isLiteral := strings.CutPrefix(symbol, "\x01"); isLiteral || f != MachO {
		return label
	}
	return "_" + symbol
}

// dataLayout returns LLVM's description of the platform.
func (t *Target) dataLayout() string {
	return [...]string{ELF: "e-m:e-", MachO: "e-m:o-"}[t.Format] + t.layout
}

// SearchUnder puts the system's directories under a root, which may be "".
func (t *Target) SearchUnder(root string, exists func(path string) bool) {
	switch {
	case t.IsMusl && exists(root+"/usr/include/"+t.Name):
		t.IncludeDirs = t.IncludeDirs[1:3] // musl is a guest there, and the others are glibc's
	case t.OS == Linux && root != "":
		t.IncludeDirs = append(t.IncludeDirs, "/include")
	}
	for _, directories := range [...][]string{t.IncludeDirs, t.FrameworkDirs} {
		for i, directory := range directories {
			directories[i] = filepath.Join(root, directory)
		}
	}
}
