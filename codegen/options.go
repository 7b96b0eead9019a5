package codegen

import (
	"cmp"
	"math"
	"strconv"

	"minicc/ir"
	"minicc/sanitize"
	"minicc/target"
)

// Options are the choices that change the code and not the meaning of the tree.
type Options struct {
	SourceName   string
	Producer     string
	CommandLine  string // to keep in the object, or ""
	Optimize     int    // 0 to 3
	OptimizeSize int    // 1 for -Os, 2 for -Oz
	PIC, PIE     int    // the levels of __PIC__ and __PIE__

	Common               bool // tentative definitions are common symbols
	Wrapv                bool
	NoStrictAliasing     bool
	KeepNullChecks       bool
	FastMath             bool
	FiniteMath           bool // there is no NaN and no infinity; FastMath includes it
	NoInline             bool // only always_inline functions are inlined
	NoPLT                bool // calls to other modules go through the GOT, and are bound on loading
	NoMathErrno          bool
	NoBuiltin            bool
	Exceptions           bool // cleanups run when an exception passes
	StackClashProtection bool
	SplitStack           bool // a function that lacks room asks libgcc for another piece of stack
	NoUnwindTables       bool
	AsynchronousTables   bool // they hold at every instruction, even where that is not the default
	NoSiblingCalls       bool
	NoRedZone            bool
	NoJumpTables         bool
	Interposable         bool   // another module may replace a shared library's function, so none is inlined or studied
	LinkTimeOptimize     bool   // a function may be inlined into another unit's
	EntryNops            int    // room to patch at each function's entry
	EntryNopsBefore      int    // how many of those precede the function's symbol
	VectorWidth          string // the bits of the vectors that the optimiser prefers, "none", or "" for the processor's
	FunctionAlign        int    // in bytes, of a function without the aligned attribute; 0 for the back end's choice
	ZeroedRegisters      string // which a function clears as it returns: one of RegisterChoices, or ""
	FPContract           Contract
	FramePointer         FramePointer
	StackProtector       int // 1 for on, 2 for strong, 3 for all
	StackBufferSize      int // the least array that level 1 guards; 0 for 8 bytes
	CFProtection         string
	TLSModel             string // of a variable without the attribute

	AutoInit        AutoInit
	SanitizeAddress bool
	SanitizeThread  bool
	SanitizeMemory  bool
	Checks          sanitize.Options // of undefined behaviour
	Coverage        Coverage
	Hooks           Hooks

	Debug        Debug
	DebugForm    DebugForm
	NoColumns    bool
	NameTables   NameTables
	DwarfVersion int                 // 0 for 4
	Directory    string              // that the compiler runs in, for a debugger
	RewritePath  func(string) string // applied to every path that a debugger is told; may be nil

	// BackendVersion is the major version of the LLVM that will read the IR, or 0
	// if that is unknown. What is beyond it is an error.
	BackendVersion int

	DiscardNames        bool // values and blocks are only numbered
	KeepStaticFunctions bool // even unused ones are defined, unless they are a system header's
	KeepStaticConstants bool // even unused ones of file scope are defined

	// LocatesSites prepares the IR for a back end whose messages are to name places in the C.
	LocatesSites bool

	Workers int // how many goroutines lower functions; 0 for one on each core
}

// MaxStackBufferSize is the greatest Options.StackBufferSize.
const MaxStackBufferSize = math.MaxInt32

// MaxFunctionAlign is the greatest Options.FunctionAlign.
const MaxFunctionAlign = 1 << 16

// RegisterChoices lists the values of Options.ZeroedRegisters.
const RegisterChoices = "used used-gpr used-arg used-gpr-arg all all-gpr all-arg all-gpr-arg"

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

// HasUnwindTables reports whether each function is described to unwinders. As in gcc, exceptions ask for that.
func (o *Options) HasUnwindTables() bool { return !o.NoUnwindTables || o.Exceptions }

// unwindTableKind suits the compact tables of Apple's arm64, which cannot describe an epilogue.
// LLVM 14 has one kind, which does not try to.
func (o *Options) unwindTableKind(t *target.Target) uint64 {
	if t.Standard == target.AppleARM64 && !o.AsynchronousTables && t.HasBackEnd(15) {
		return ir.SyncUnwind
	}
	return ir.AsyncUnwind
}

func (o *Options) definitionAttributes(t *target.Target) (list []ir.Attribute) {
	add := func(wanted bool, attribute ir.Attribute) {
		if wanted {
			list = append(list, attribute)
		}
	}
	add(!o.Exceptions, ir.Attribute{Kind: ir.NoUnwind})
	add(o.HasUnwindTables(), ir.Attribute{Kind: ir.UnwindTable, Int: o.unwindTableKind(t)})
	add(o.KeepNullChecks, ir.Attribute{Kind: ir.NullPointerIsValid})
	add(o.NoRedZone, ir.Attribute{Kind: ir.NoRedZone})
	add(o.NoSiblingCalls, ir.StringAttribute("disable-tail-calls", "true"))
	add(o.NoBuiltin, ir.StringAttribute("no-builtins", ""))
	add(o.VectorWidth != "", ir.StringAttribute("prefer-vector-width", o.VectorWidth))
	if o.EntryNops > 0 {
		list = appendPatchable(list, int64(o.EntryNops), int64(o.EntryNopsBefore))
	}
	add(true, ir.StringAttribute("frame-pointer", o.framePointers(t)))
	add(o.StackBufferSize > 0, ir.StringAttribute("stack-protector-buffer-size", strconv.Itoa(o.StackBufferSize)))
	add(o.StackClashProtection, ir.StringAttribute("probe-stack", "inline-asm"))
	add(o.NoJumpTables, ir.StringAttribute("no-jump-tables", "true"))
	add(o.ZeroedRegisters != "", ir.StringAttribute("zero-call-used-regs", o.ZeroedRegisters))
	add(t.ReturnThunk, ir.Attribute{Kind: ir.ReturnThunkExtern})
	add(t.RealignsStack, ir.StringAttribute("stackrealign", ""))
	add(t.NoImplicitFloat, ir.Attribute{Kind: ir.NoImplicitFloat})
	add(t.IndirectTLS, ir.StringAttribute("indirect-tls-seg-refs", ""))
	for key, value := range t.FunctionAttributes {
		add(true, ir.StringAttribute(key, value))
	}
	return list
}

func appendPatchable(list []ir.Attribute, nops, before int64) []ir.Attribute {
	return append(list,
		ir.StringAttribute("patchable-function-entry", strconv.FormatInt(nops-before, 10)),
		ir.StringAttribute("patchable-function-prefix", strconv.FormatInt(before, 10)))
}

// framePointers returns LLVM's word for the functions that keep one.
func (o *Options) framePointers(t *target.Target) string {
	keepsAll := o.FramePointer == FramePointerAll || o.FramePointer == FramePointerDefault && o.Optimize == 0 ||
		o.Hooks&GprofHook != 0 && !t.Fentry
	chains := o.FramePointer == FramePointerDefault && t.ChainsFrames
	switch {
	case !keepsAll && !chains:
		return "none"
	case t.LeafFrames == target.LeafFramesKept, t.LeafFrames == target.LeafFramesDefault && keepsAll:
		return "all"
	}
	return "non-leaf"
}

func (o *Options) moduleFlags(wideCharSize int64, t *target.Target) []ir.ModuleFlag {
	flags := []ir.ModuleFlag{{Behavior: ir.MustAgree, Name: "wchar_size", Value: int(wideCharSize)}}
	addText := func(name, text string) {
		if text != "" {
			flags = append(flags, ir.ModuleFlag{Behavior: ir.MustAgree, Name: name, Text: text})
		}
	}
	addText("target-abi", t.ABI)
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
	// LLVM 14 cannot read a flag that takes the minimum, and the others would keep this one where a module lacks it.
	add(t.GuardsControlStack && o.BackendVersion >= 18, ir.TakeMinimum, "guarded-control-stack", 1)
	add(o.PIC > 0, ir.TakeMaximum, "PIC Level", o.PIC)
	add(o.PIE > 0, ir.TakeMaximum, "PIE Level", o.PIE)
	llvmModels := [...]int{target.TinyModel: 0, target.KernelModel: 2, target.MediumModel: 3, target.LargeModel: 4}
	add(t.CodeModel != target.SmallModel, ir.MustAgree, "Code Model", llvmModels[t.CodeModel])
	add(o.Interposable && o.PIC > 0 && o.PIE == 0, ir.MustAgree, "SemanticInterposition", 1)
	add(o.NoPLT, ir.TakeMaximum, "RtLibUseGOT", 1)
	add(o.CFProtection == "full" || o.CFProtection == "branch", ir.Override, "cf-protection-branch", 1)
	add(o.CFProtection == "full" || o.CFProtection == "return", ir.Override, "cf-protection-return", 1)
	add(t.ReturnThunk, ir.Override, "function_return_thunk_extern", 1)
	add(t.PrefixesThunkCalls, ir.Override, "indirect_branch_cs_prefix", 1)
	guard := t.StackGuard
	add(guard.HasOffset, ir.MustAgree, "stack-protector-guard-offset", guard.Offset)
	addText("stack-protector-guard", guard.Kind)
	addText("stack-protector-guard-reg", guard.Register)
	return flags
}
