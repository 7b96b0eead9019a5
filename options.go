package minicc

import (
	"cmp"
	"errors"
	"fmt"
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
	Target     string   // a triple; "" is this Mac, or else Linux on this machine's architecture
	Machine    []string // the -m flags without their -m, such as "arch=haswell" and "no-avx2"
	CPUInfo    string   // the text of /proc/cpuinfo, which "arch=native" needs
	SignedChar bool     // plain char, whatever the target's default
	ShortWchar bool     // wchar_t is unsigned short
	Dialect    Dialect
	Visibility string // of definitions: "default" or "", "hidden", "internal", "protected"
	Messages   MessageOptions
	Code       CodeOptions
	Object     ObjectOptions // for WriteObject

	FixedRegisters []string // that the code leaves alone, such as "x18"

	OnlyStandardMacros bool // are predefined

	// These come before the main file, in this order.
	Pthread       bool     // defines _REENTRANT
	Macros        []Macro  // -D and -U
	MacroIncludes []string // -imacros
	Includes      []string // -include

	// Headers are looked for in these places, in this order.
	QuoteDirs           []string // only for #include "file"
	IncludeDirs         []string
	SystemDirs          []string
	FrameworkDirs       []string // for <Framework/Header.h>, after IncludeDirs
	SystemFrameworkDirs []string // likewise, after SystemDirs
	NoBuiltinHeaders    bool     // leaves out minicc's own
	NoSystemHeaders     bool     // leaves out the target's directories
	Sysroot             string   // goes before each of the target's directories
	HeaderSysroot       string   // does so in its place, if it is set
	AfterDirs           []string

	ListsInclusions     bool // in Result.Inclusions
	ListsMissingHeaders bool // as dependencies, instead of failing

	Time time.Time // for __DATE__ and __TIME__; the zero time means now

	// In each list, the last map that matches applies.
	PrefixMaps      []PrefixMap // for __FILE__
	DebugPrefixMaps []PrefixMap // for debug information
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
	t, err := target.Lookup(o.Target)
	if err != nil {
		return ""
	}
	return t.Triple
}

// SearchPath returns the directories that are searched only for #include "file",
// and those that are searched for <file> too.
func (o *Options) SearchPath() (quoted, angled []string) {
	var standard []string
	if t, err := o.Platform(); err == nil {
		standard = t.IncludeDirs
	}
	return o.QuoteDirs, slices.Concat(o.IncludeDirs, o.SystemDirs, standard, o.AfterDirs)
}

// FrameworkPath returns the directories that hold frameworks, in the order of the search.
func (o *Options) FrameworkPath() []string {
	var standard []string
	if t, err := o.Platform(); err == nil {
		standard = t.FrameworkDirs
	}
	return slices.Concat(o.FrameworkDirs, o.SystemFrameworkDirs, standard)
}

// Platform describes the target, with the processor and the headers that the
// options select. It fails if one is invalid, or asks for something that the target lacks.
func (o *Options) Platform() (*target.Target, error) {
	if err := o.validate(); err != nil {
		return nil, err
	}
	t, err := target.Lookup(o.Target)
	if err != nil {
		return nil, err
	}
	if err := t.Select(o.Machine, o.CPUInfo, o.Code.BackendVersion); err != nil {
		return nil, withSuggestion(err)
	}
	for _, register := range o.FixedRegisters {
		if err := t.Reserve(register); err != nil {
			return nil, err
		}
	}
	if err := o.checkProtections(t); err != nil {
		return nil, err
	}
	t.UnsignedChar = t.UnsignedChar && !o.SignedChar
	if o.ShortWchar {
		t.ShortenWchar()
	}
	t.SearchUnder(cmp.Or(o.HeaderSysroot, o.Sysroot), preprocess.Exists)
	if o.NoSystemHeaders {
		t.IncludeDirs, t.FrameworkDirs = nil, nil
	}
	return t, nil
}

// withSuggestion adds the -m flag that may be meant to the error about an unknown one.
func withSuggestion(err error) error {
	if unknown, ok := errors.AsType[*target.UnknownFlag](err); ok {
		mistakes := min(len(unknown.Flag)/4, 2)
		if flag := diag.ClosestWithin(unknown.Flag, mistakes, slices.Values(unknown.Alike)); flag != "" {
			return fmt.Errorf("%w%s", err, diag.DidYouMean("-m"+flag))
		}
	}
	return err
}

// suitedTo returns the options, or a copy with what an object format leaves no choice about.
func (o *Options) suitedTo(t *target.Target) *Options {
	if t.Format != target.MachO {
		return o
	}
	suited := *o
	suited.Code.PIC, suited.Code.PIE = 2, 0 // all code is as for a library
	return &suited
}

// predefined returns the #define lines that the options imply.
func (o *Options) predefined(t *target.Target) string {
	return headers.Predefined(t, &o.Dialect, headers.Options{
		Optimize:          o.Code.Optimize,
		OptimizeSize:      o.Code.OptimizeSize > 0,
		PICLevel:          o.Code.PIC,
		PIELevel:          o.Code.PIE,
		Pthread:           o.Pthread,
		FastMath:          o.Code.FastMath,
		FiniteMath:        o.Code.FiniteMath,
		NoInline:          o.Code.NoInline,
		NoFrameDirectives: !o.Code.HasUnwindTables() && o.Code.Debug == codegen.DebugNone,
		Exceptions:        o.Code.Exceptions,
		StackProtector:    o.Code.StackProtector,
		NoMathErrno:       o.Code.NoMathErrno,
		SanitizeAddress:   o.Code.SanitizeAddress,
		SanitizeThread:    o.Code.SanitizeThread,
		CFProtection:      o.Code.CFProtection,
		OnlyStandard:      o.OnlyStandardMacros,
	})
}

// code completes the options for lowering, and keeps each that the caller has set.
func (o *Options) code(main Source) CodeOptions {
	code := o.Code
	code.SourceName = cmp.Or(code.SourceName, main.originalName())
	code.Producer = cmp.Or(code.Producer, "minicc "+Version)
	code.NoBuiltin = code.NoBuiltin || o.Dialect.NoBuiltin || o.Dialect.Freestanding
	applyMaps := rewriter(o.DebugPrefixMaps)
	code.RewritePath = applyMaps
	if own := o.Code.RewritePath; own != nil {
		code.RewritePath = func(path string) string { return own(applyMaps(path)) }
	}
	return code
}

// rewriter returns the function that applies a list of maps to a path.
func rewriter(maps []PrefixMap) func(string) string {
	return func(path string) string {
		for _, m := range slices.Backward(maps) {
			if rest, found := strings.CutPrefix(path, m.Old); found {
				return m.New + rest
			}
		}
		return path
	}
}
