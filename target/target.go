// Package target describes the platforms that minicc compiles for. A
// description is plain data: the sizes of C's scalar types, the macros that
// announce the platform, where its headers are, and what LLVM calls it.
package target

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"modernc.org/cc/v4"
)

// Arch selects the calling convention and the few other things that need code
// of their own for an architecture.
type Arch uint8

const (
	X86_64 Arch = iota
	AArch64
	RISCV64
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

// LeafFrames says whether a function that calls no other keeps a frame pointer, where the rest do.
type LeafFrames uint8

const (
	LeafFramesDefault LeafFrames = iota
	LeafFramesKept
	LeafFramesOmitted
)

// VaScheme is the way that a va_list keeps its place.
type VaScheme uint8

const (
	OnePointer       VaScheme = iota // a void * runs over saved registers and on into the stack
	OffsetsFromStart                 // each class of register has an offset into one save area
	OffsetsFromTop                   // each has its own area, and a negative offset from the end
)

// VaList describes va_list, and the structure behind it if there is one.
type VaList struct {
	Scheme  VaScheme
	Tag     string
	Fields  []VaListField
	IsArray bool // va_list is an array of one such structure
}

// VaListField is an int, an unsigned int or a pointer to void.
type VaListField struct {
	Name                string
	IsPointer, IsSigned bool
}

// Requirement is something that a cross compilation needs, and where Debian has it.
type Requirement struct {
	Path    string // a pattern for filepath.Glob, which matches if the package is installed
	Package string
}

// Cross says how Debian equips another machine to build for a platform.
type Cross struct {
	Root     string // holds include and lib, and is what qemu's -L takes
	Libc     Requirement
	Binutils Requirement // only linking needs these two
	Libgcc   Requirement
}

// Target describes one platform.
type Target struct {
	Arch       Arch
	Name       string // as GNU tools and Debian's directories spell it
	Triple     string // as LLVM spells it; the back end needs no other flag than --target
	IsNative   bool   // minicc is running on this architecture
	Cross      Cross
	DataLayout string
	ABI        string // LLVM's name for the calling convention, where the triple leaves a choice

	Processor        // the baseline, until Select chooses another
	TuneCPU   string // the processor to schedule for, if not CPU
	Family    string // what macros such as __k8__ call the processor

	Conventions

	ChainsFrames bool // optimised functions keep a frame pointer, unless they are leaves
	LeafFrames   LeafFrames

	StackProbeVersion int // the first version of LLVM that touches each page of a large frame when asked

	// Extensions that only some platforms have.
	HasFloat128, HasMicrosoftABI, HasBuiltinSetjmp bool
	HasCFProtection                                bool // -fcf-protection

	Short, Int, Long, LongLong, Int128, Pointer Scalar
	Float, Double, LongDouble                   Scalar
	LongDoubleFormat                            FloatFormat
	UnsignedChar, UnsignedWchar                 bool

	shortWchar bool

	MaxAlign        int64 // of the bare aligned attribute and of alloca
	MaxVectorAlign  int64 // 0: a vector is aligned to its size
	LargeArrayAlign int64 // an array variable of this size or more gets this alignment
	MaxAtomicPad    int64 // an _Atomic type up to this size is padded to a power of two
	MaxAtomicInline int64 // larger atomic objects go through libatomic
	MaxBitIntAlign  int64
	MaxBitIntWidth  int64

	UnnamedBitFieldsAlign bool // they add to a record's alignment, as named ones do

	VectorRegisterSize int64 // of the widest that the selected processor has, if that is more than 16 bytes

	VaList    VaList
	Assembler Assembler

	features        []feature
	models          []model
	required        FeatureSet // these cannot be turned off
	unnamed         FeatureSet // these only come with a processor
	fixedFeatures   []string   // what LLVM is told of every processor
	hostFeaturesKey string     // begins their line in /proc/cpuinfo

	// What Select has chosen, for the target attribute to build on.
	base           FeatureSet
	changes        []change
	backEndVersion int

	// What else Select accepts. Each is a list that spaces separate.
	defaultFlags   string // -m flags that ask for what the baseline does anyway
	wrongInLLVM14  string // the end of Features, which that version must not be given
	forwardedFlags string // -m flags that only the back end acts on

	hasFeatureFlags bool // a feature is selected by -mNAME, and not by -march=CPU+NAME

	// ownFlag, if there is one, applies a flag that only this platform has. It reports whether it knew it.
	ownFlag func(t *Target, flag string) bool

	// What the selected flags add to each function, and the module flags that they set to 1.
	FunctionAttributes map[string]string
	ModuleFlags        []string

	RoundsEachHalf bool // arithmetic on _Float16 has no excess precision

	GuardsControlStack bool // the flags ask that objects be marked fit for a guarded control stack

	// RuntimeFlags are -m flags for the blocks runtime, which must not be the one object that turns a protection off.
	RuntimeFlags []string

	// BackEndFlags are the selected -m flags that the IR does not carry.
	BackEndFlags []string

	// ProcessorFlags are the selected -m flags as clang spells them, for assembly and its macros.
	ProcessorFlags []string

	// IncludeDirs follow the compiler's own headers in the search for <file>.
	IncludeDirs []string

	// Macros holds the #define lines that only this platform has, whatever its processor.
	Macros string
}

// Names lists the known platforms.
func Names() []string { return []string{"x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu"} }

// Lookup returns the platform that a triple names, as ARCH[-VENDOR]-linux[-gnu].
// The empty triple names Linux on the architecture that minicc runs on.
func Lookup(triple string) (*Target, error) {
	triple = cmp.Or(triple, runtime.GOARCH+"-linux-gnu")
	if machine, isLinux := strings.CutSuffix(strings.TrimSuffix(triple, "-gnu"), "-linux"); isLinux && strings.Count(machine, "-") <= 1 {
		switch arch, _, _ := strings.Cut(machine, "-"); arch {
		case "x86_64", "amd64":
			return x86_64Linux().onLinux("amd64")
		case "aarch64", "arm64":
			return aarch64Linux().onLinux("arm64")
		case "riscv64", "riscv64gc":
			return riscv64Linux().onLinux("riscv64")
		}
	}
	return nil, fmt.Errorf("unknown target %q: the known targets are %s", triple, strings.Join(Names(), ", "))
}

// onLinux fills in what follows from an architecture's name, which Go and Debian spell alike.
func (t *Target) onLinux(goarch string) (*Target, error) {
	t.IsNative = goarch == runtime.GOARCH
	root := "/usr/" + t.Name
	t.Cross = Cross{
		Root:     root,
		Libc:     Requirement{root + "/include/stdio.h", "libc6-dev-" + goarch + "-cross"},
		Binutils: Requirement{"/usr/bin/" + t.Name + "-ld", "binutils-" + strings.ReplaceAll(t.Name, "_", "-")},
		Libgcc:   Requirement{"/usr/lib/gcc-cross/" + t.Name + "/*/libgcc.a", "libgcc-12-dev-" + goarch + "-cross"},
	}
	// The list is the same on every machine, so that the output is too.
	t.IncludeDirs = []string{"/usr/local/include", root + "/include", "/usr/include/" + t.Name, "/usr/include"}
	return t, t.loadScalars(goarch)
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
