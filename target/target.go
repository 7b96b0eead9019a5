// Package target describes the platforms that minicc compiles for. A
// description is plain data: the sizes of C's scalar types, the macros that
// announce the platform, where its headers are, and what LLVM calls it.
package target

import (
	"fmt"
	"strings"

	"modernc.org/cc/v4"
)

// Arch selects the calling convention and the few other things that need code
// of their own for an architecture.
type Arch uint8

const (
	X86_64 Arch = iota
)

// Scalar is the size and alignment of a type, in bytes.
type Scalar struct {
	Size, Align int64
}

// FloatFormat is the representation of long double.
type FloatFormat uint8

const (
	X87Extended FloatFormat = iota
	Binary128
)

// VaList describes the structure behind va_list.
type VaList struct {
	Tag     string
	Fields  []VaListField
	IsArray bool // va_list is an array of one such structure
}

// VaListField is an unsigned int or a pointer to void.
type VaListField struct {
	Name      string
	IsPointer bool
}

// Target describes one platform.
type Target struct {
	Arch       Arch
	Triple     string
	DataLayout string
	CPU        string // the baseline processor
	Features   string // the baseline processor's LLVM features

	Short, Int, Long, LongLong, Int128, Pointer Scalar
	Float, Double, LongDouble                   Scalar
	LongDoubleFormat                            FloatFormat
	UnsignedChar, UnsignedWchar                 bool

	MaxAlign        int64 // of the bare aligned attribute and of alloca
	MaxVectorAlign  int64 // 0: a vector is aligned to its size
	LargeArrayAlign int64 // an array variable of this size or more gets this alignment
	MaxAtomicPad    int64 // an _Atomic type up to this size is padded to a power of two
	MaxAtomicInline int64 // larger atomic objects go through libatomic
	MaxBitIntAlign  int64

	VectorRegisterSize int64 // of the widest that the selected processor has, if that is more than 16 bytes

	VaList    VaList
	Assembler Assembler

	knownCPUs, knownFeatures string // separated by spaces

	// IncludeDirs follow the compiler's own headers in the search for <file>.
	IncludeDirs []string

	// Macros holds the #define lines that only this platform has.
	Macros string
}

// Lookup returns the platform that a triple names. The empty triple names the default.
func Lookup(triple string) (*Target, error) {
	arch, _, _ := strings.Cut(triple, "-")
	if triple == "" || (arch == "x86_64" || arch == "amd64") && strings.HasSuffix(triple, "-linux-gnu") {
		return x86_64Linux()
	}
	return nil, fmt.Errorf("unknown target %q: the known target is x86_64-linux-gnu", triple)
}

// loadScalars fills in the data model of Linux on an architecture, named as Go names it.
func (t *Target) loadScalars(goarch string) error {
	model, err := cc.NewABI("linux", goarch)
	if err != nil {
		return err
	}
	scalar := func(kind cc.Kind) Scalar {
		return Scalar{model.Types[kind].Size, int64(model.Types[kind].Align)}
	}
	t.Short, t.Int, t.Long, t.LongLong = scalar(cc.Short), scalar(cc.Int), scalar(cc.Long), scalar(cc.LongLong)
	t.Int128, t.Pointer = scalar(cc.Int128), scalar(cc.Ptr)
	t.Float, t.Double, t.LongDouble = scalar(cc.Float), scalar(cc.Double), scalar(cc.LongDouble)
	t.UnsignedChar = !model.SignedChar
	return nil
}
