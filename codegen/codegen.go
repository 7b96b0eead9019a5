// Package codegen lowers a checked translation unit to LLVM IR.
//
// It starts from the symbols that other units can see, and lowers anything else
// only once live code has referred to it. An expression is emitted by the kind
// of its value: a scalar yields an ir.Value, a complex number two, an lvalue a
// place, and an aggregate is built into a place that its user supplies.
//
// Sema has rejected all that is wrong, so nothing here reports an error.
package codegen

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"sync"

	"minicc/ast"
	"minicc/ir"
	"minicc/target"
)

// Options are the choices that change the code and not the meaning of the tree.
type Options struct {
	SourceName   string
	Producer     string
	Optimize     int // 0 to 3
	OptimizeSize int // 1 for -Os, 2 for -Oz
	PIC, PIE     int // the levels of __PIC__ and __PIE__

	Common               bool // tentative definitions are common symbols
	Wrapv                bool
	NoStrictAliasing     bool
	KeepNullChecks       bool
	FastMath             bool
	NoMathErrno          bool
	NoBuiltin            bool
	Exceptions           bool // cleanups run when an exception passes
	StackClashProtection bool
	NoUnwindTables       bool
	NoSiblingCalls       bool
	NoRedZone            bool
	FPContract           Contract
	FramePointer         FramePointer
	StackProtector       int // 1 for on, 2 for strong, 3 for all
	CFProtection         string
	TLSModel             string // of a variable without the attribute

	AutoInit        AutoInit
	SanitizeAddress bool
	SanitizeThread  bool

	Debug        Debug
	DwarfVersion int                 // 0 for 4
	Directory    string              // that the compiler runs in, for a debugger
	RewritePath  func(string) string // applied to every path that a debugger is told; may be nil

	// BackendVersion is the major version of the LLVM that will read the IR, or 0
	// if that is unknown. Write fails with a *Need if the unit is beyond it.
	BackendVersion int

	Workers int // how many goroutines lower functions; 0 for one on each core
}

// Contract says whether floating-point operations may be fused.
type Contract uint8

const (
	ContractOn Contract = iota
	ContractOff
	ContractFast
)

// FramePointer says which functions keep one.
type FramePointer uint8

const (
	FramePointerDefault FramePointer = iota // all, unless optimising
	FramePointerAll
	FramePointerNone
)

// unit is what all emitters share. Only the table of named symbols changes while they run.
type unit struct {
	*ast.Unit
	options Options
	target  *target.Target
	module  *ir.Module

	symbols   []*symbol // by ast.Object.Index
	namedLock sync.Mutex
	named     map[string]*symbol

	fileNames []string
	fileIndex map[string]int32

	wrapFlags, offsetFlags, floatFlags ir.Flags
	strictAliasing, hasOldBackend      bool
	keepsBodies                        bool     // in the module, instead of printing them
	groups                             []string // the attribute groups of a function definition; the second names the processor
}

// Write writes the IR of a unit while it is being made. The text is the same for any number of workers.
func Write(w io.Writer, tree *ast.Unit, options Options) error {
	u := newUnit(tree, options)
	out := &ir.Printer{Module: u.module, Out: w}
	out.Header()
	if err := u.lower(out.Verbatim); err != nil {
		return err
	}
	return out.Finish()
}

// Build returns the module whose text Write writes.
func Build(ctx context.Context, tree *ast.Unit, options Options) (*ir.Module, error) {
	u := newUnit(tree, options)
	u.keepsBodies = true
	if err := u.lower(func([]byte) error { return ctx.Err() }); err != nil {
		return nil, err
	}
	u.describeRecords()
	return u.module, nil
}

// lower hands write the text of each batch of functions, and adds all else to the module.
func (u *unit) lower(write func([]byte) error) error {
	all, err := lowerAll(u, u.declareSymbols(), write, cmp.Or(u.options.Workers, runtime.GOMAXPROCS(0)))
	if err != nil {
		return err
	}
	u.module.Add(append(all.globals, u.specialVariables()...)...)
	if g := (&emitter{unit: u}); u.options.Debug != DebugNone {
		u.module.Nodes = g.debugNodes(all.types)
	} else if len(all.types) > 0 {
		u.module.Nodes, _ = g.typeNodes(all.types)
	}
	return nil
}

func newUnit(tree *ast.Unit, options Options) *unit {
	t := tree.Types.Target
	u := &unit{Unit: tree, options: options, target: t, named: make(map[string]*symbol, len(tree.Globals))}
	m := new(ir.Module)
	u.module = m
	m.SourceName, m.Producer, m.Triple, m.DataLayout, m.Assembly = options.SourceName, options.Producer, t.Triple, t.DataLayout, tree.Assembly
	m.Flags = options.moduleFlags(tree.Types.WideChar.Size, t)
	for _, group := range [...][]string{options.definitionAttributes(t), u.processorAttributes(t.CPU, t.Features)} {
		u.groups, m.AttributeGroups = append(u.groups, ir.Group(len(u.groups))), append(m.AttributeGroups, group)
	}
	if options.Debug != DebugNone {
		m.CompileUnits = []ir.Metadata{compileUnit}
		u.numberFiles()
	}
	if options.RewritePath == nil {
		u.options.RewritePath = func(path string) string { return path }
	}
	u.hasOldBackend = options.BackendVersion != 0 && options.BackendVersion < 16
	u.strictAliasing = options.Optimize > 0 && !options.NoStrictAliasing
	if !options.Wrapv {
		u.wrapFlags, u.offsetFlags = ir.NoSignedWrap, ir.InBounds
	}
	if options.FastMath {
		u.floatFlags = ir.Fast
	} else if options.FPContract == ContractFast {
		u.floatFlags = ir.Contract
	}
	return u
}

func (o *Options) definitionAttributes(t *target.Target) (list []string) {
	add := func(wanted bool, attribute string) {
		if wanted {
			list = append(list, attribute)
		}
	}
	add(!o.Exceptions, "nounwind")
	add(!o.NoUnwindTables, "uwtable")
	add(o.KeepNullChecks, "null_pointer_is_valid")
	add(o.NoRedZone, "noredzone")
	add(o.NoSiblingCalls, `"disable-tail-calls"="true"`)
	add(o.NoBuiltin, `"no-builtins"`)
	keepsFramePointer := o.FramePointer == FramePointerAll || o.FramePointer == FramePointerDefault && o.Optimize == 0
	add(keepsFramePointer, `"frame-pointer"="all"`)
	chainsFrames := !keepsFramePointer && o.FramePointer == FramePointerDefault && t.ChainsFrames
	add(chainsFrames, `"frame-pointer"="non-leaf"`)
	add(!keepsFramePointer && !chainsFrames, `"frame-pointer"="none"`)
	add(o.StackClashProtection, `"probe-stack"="inline-asm"`)
	return append(list, t.FunctionAttributes...)
}

func (u *unit) processorAttributes(cpu, features string) []string {
	return []string{ir.StringAttribute("target-cpu", cpu), ir.StringAttribute("target-features", features), ir.StringAttribute("tune-cpu", cmp.Or(u.target.TuneCPU, cpu))}
}

func (o *Options) moduleFlags(wideCharSize int64, t *target.Target) []ir.ModuleFlag {
	flags := []ir.ModuleFlag{{Behavior: ir.MustAgree, Name: "wchar_size", Value: int(wideCharSize)}}
	if t.ABI != "" {
		flags = append(flags, ir.ModuleFlag{Behavior: ir.MustAgree, Name: "target-abi", Text: t.ABI})
	}
	add := func(wanted bool, behavior ir.FlagBehavior, name string, value int) {
		if wanted {
			flags = append(flags, ir.ModuleFlag{Behavior: behavior, Name: name, Value: value})
		}
	}
	add(o.Debug != DebugNone, ir.TakeMaximum, "Dwarf Version", cmp.Or(o.DwarfVersion, 4))
	add(o.Debug != DebugNone, ir.TakeFirst, "Debug Info Version", 3)
	for _, name := range t.ModuleFlags {
		add(true, ir.MustAgree, name, 1)
	}
	add(o.PIC > 0, ir.TakeMaximum, "PIC Level", o.PIC)
	add(o.PIE > 0, ir.TakeMaximum, "PIE Level", o.PIE)
	add(o.CFProtection == "full" || o.CFProtection == "branch", ir.Override, "cf-protection-branch", 1)
	add(o.CFProtection == "full" || o.CFProtection == "return", ir.Override, "cf-protection-return", 1)
	return flags
}
