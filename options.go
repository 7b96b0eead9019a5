package minicc

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"minicc/codegen"
	"minicc/diag"
	"minicc/dialect"
	"minicc/headers"
	"minicc/preprocess"
	"minicc/target"
)

// Options says how to compile. Start from DefaultOptions; a nil *Options means
// the same. A call only reads its options, so several may share them.
type Options struct {
	Target     string // a triple; "" is x86_64-linux-gnu
	Dialect    Dialect
	Visibility string // of definitions: "default" or "", "hidden", "internal", "protected"
	Messages   MessageOptions
	Code       CodeOptions

	// These come before the main file, in this order.
	Pthread       bool     // defines _REENTRANT
	Macros        []Macro  // -D and -U
	MacroIncludes []string // -imacros
	Includes      []string // -include

	// Headers are looked for in these places, in this order.
	QuoteDirs        []string // only for #include "file"
	IncludeDirs      []string
	SystemDirs       []string
	NoBuiltinHeaders bool   // leaves out minicc's own
	NoSystemHeaders  bool   // leaves out the target's directories
	Sysroot          string // goes before each of the target's directories
	AfterDirs        []string

	FileSystem FileSystem  // where headers are read from; nil is the machine's
	PrefixMaps []PrefixMap // for __FILE__; the last that matches applies
	Time       time.Time   // for __DATE__ and __TIME__; the zero time means now
}

type (
	// Dialect is the edition of C and the switches that change its meaning.
	Dialect = dialect.Dialect

	// MessageOptions says which warnings are wanted.
	MessageOptions = diag.Options

	// CodeOptions shapes the IR.
	CodeOptions = codegen.Options

	// Macro defines a macro, as NAME or NAME=BODY, or undefines one.
	Macro = preprocess.Define

	// FileSystem opens headers. Any fs.FS is one.
	FileSystem = preprocess.FileSystem
)

// PrefixMap replaces the start of a file's name.
type PrefixMap struct {
	Old, New string
}

// DefaultOptions selects gnu17 with blocks, unoptimised, for a
// position-independent program.
func DefaultOptions() Options {
	return Options{Dialect: dialect.Default(), Code: CodeOptions{PIC: 2, PIE: 2}}
}

// Triple returns LLVM's name for the target, or "" if the target is unknown.
func (o *Options) Triple() string {
	t, err := o.target()
	if err != nil {
		return ""
	}
	return t.Triple
}

// SearchPath returns the directories that are searched only for #include "file",
// and those that are searched for <file> too.
func (o *Options) SearchPath() (quoted, angled []string) {
	var standard []string
	if t, err := o.target(); err == nil {
		standard = t.IncludeDirs
	}
	return o.QuoteDirs, slices.Concat(o.IncludeDirs, o.SystemDirs, standard, o.AfterDirs)
}

// target returns the platform, with its headers where the options put them.
func (o *Options) target() (*target.Target, error) {
	t, err := target.Lookup(o.Target)
	if err != nil {
		return nil, err
	}
	if o.NoSystemHeaders {
		t.IncludeDirs = nil
	}
	for i, directory := range t.IncludeDirs {
		t.IncludeDirs[i] = filepath.Join(o.Sysroot, directory)
	}
	return t, nil
}

// predefined returns the #define lines that the options imply.
func (o *Options) predefined(t *target.Target) string {
	text := headers.Predefined(t, &o.Dialect, headers.Options{
		Optimize:       o.Code.Optimize,
		OptimizeSize:   o.Code.OptimizeSize > 0,
		PICLevel:       o.Code.PIC,
		PIELevel:       o.Code.PIE,
		Pthread:        o.Pthread,
		FastMath:       o.Code.FastMath,
		Exceptions:     o.Code.Exceptions,
		StackProtector: o.Code.StackProtector,
	})
	if o.Code.NoMathErrno && !o.Code.FastMath {
		text += "#define __NO_MATH_ERRNO__ 1\n"
	}
	switch o.Code.CFProtection {
	case "branch":
		text += "#define __CET__ 1\n"
	case "return":
		text += "#define __CET__ 2\n"
	case "full":
		text += "#define __CET__ 3\n"
	}
	return text
}

func (o *Options) rewritePath(path string) string {
	for _, m := range slices.Backward(o.PrefixMaps) {
		if rest, found := strings.CutPrefix(path, m.Old); found {
			return m.New + rest
		}
	}
	return path
}
