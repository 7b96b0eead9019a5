package target

import (
	"os"
	"path/filepath"
)

// OS names an operating system.
type OS uint8

const (
	Linux OS = iota
)

// Format names the form of object files.
type Format uint8

const (
	ELF Format = iota
)

// System is an operating system with its C library, and the form of its object files.
type System struct {
	OS     OS
	Format Format
	IsMusl bool
	Cross  Cross

	// IncludeDirs follow the compiler's own headers in the search for <file>.
	IncludeDirs []string

	// SystemMacros holds the #define lines that announce it. GNUMacros are those that strict C must not have.
	SystemMacros, GNUMacros string
}

// Macros returns the #define lines that announce a format.
func (f Format) Macros() string { return "#define __ELF__ 1\n#define __USER_LABEL_PREFIX__\n" }

// dataLayout returns LLVM's description of the platform.
func (t *Target) dataLayout() string { return "e-m:e-" + t.layout }

// SearchUnder puts the system's directories under a root, which may be "".
func (t *Target) SearchUnder(root string) {
	switch {
	case t.IsMusl && isDirectory(root+"/usr/include/"+t.Name):
		t.IncludeDirs = t.IncludeDirs[1:3] // musl is a guest there, and the others are glibc's
	case t.OS == Linux && root != "":
		t.IncludeDirs = append(t.IncludeDirs, "/include")
	}
	for i, directory := range t.IncludeDirs {
		t.IncludeDirs[i] = filepath.Join(root, directory)
	}
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
