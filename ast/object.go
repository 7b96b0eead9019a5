// Package ast defines the typed tree that sema builds and codegen reads.
//
// The tree says what a program does, not how it was spelled. Every conversion
// is a node, constants are folded, subscripts and arrows are pointer arithmetic
// and dereferences, initializers are flat, and all that must happen at the end
// of a scope is a Defer. Codegen has nothing left to work out.
package ast

import (
	"minicc/internal/intrinsics"
	"minicc/source"
	"minicc/target"
	"minicc/token"
	"minicc/types"
)

// Unit is a checked translation unit.
type Unit struct {
	Files    *source.FileSet
	Names    *token.Names
	Types    *types.Universe
	Globals  []*Object    // the functions and static objects that are defined or referred to, by Index
	Locals   int          // one more than the greatest Index of an automatic object
	Bounds   []*Object    // the variables that hold the lengths of arrays, by types.Type.Bound
	Assembly []*Asm       // at file scope
	Sites    []Site       // numbered from 1
	Records  []*types.Tag // the structures and unions, in the order that they are completed
	Byrefs   []*Object    // the __block variables

	Libraries []string // that #pragma comment asks the linker for

	// BlockEnds says where the outermost block ends that is only this statement. It is nil unless it is asked for.
	BlockEnds map[Stmt]source.Pos

	Checks *Checks // nil unless some are on

	Intrinsics []*intrinsics.Intrinsic // those that are named
	GrowsStack bool                    // some function has a variable-length array, or calls alloca
}

// Site is a place that the back end may find fault with: assembly, or a call that should have been optimised away.
type Site struct {
	Pos       source.Pos
	IsWarning bool
	Assembly  string
}

// ObjectKind is what an ordinary identifier names.
type ObjectKind uint8

const (
	Variable ObjectKind = iota
	Func
	TypeName
	Enumerator
)

// Storage is a storage duration. Functions count as static.
type Storage uint8

const (
	Automatic Storage = iota
	Static
	Thread
)

// Flags are an object's yes-or-no properties.
type Flags uint64

const (
	Defined   Flags = 1 << iota
	Tentative       // defined only by declarations without an initializer
	Listed          // has its place in Unit.Globals
	Parameter
	ArrayParameter // written as an array
	Register
	Constexpr
	Byref      // a __block variable
	Literal    // a string literal, whose address is of no significance
	Bound      // holds the length of a variable-length array
	StaticInit // an automatic const variable whose initializer is static data
	Implicit   // declared by a call, not by the user

	Inline       // some declaration says inline
	NotInline    // some declaration at file scope does not
	ExternInline // some declaration says extern inline
	PlainInline  // some declaration says inline and not extern
	InlineOnly   // the body is for inlining and does not define the symbol

	// These come from attributes of the same name.
	AlwaysInline
	Cold
	Common
	ConstFunction
	Constructor
	Convergent
	Deprecated // or unavailable
	Destructor
	DisableTailCalls
	Flatten
	GNUInline
	HasAlignas
	HasVisibility
	Hot
	Malloc
	MaybeUnused
	MinSize
	Naked
	NoCommon
	NoDiscard
	NoDuplicate
	NoInline
	NoMerge
	NoReturn
	NoSanitizeAddress
	NoSanitizeThread
	NoStackProtector
	NotTailCalled
	OptimizeNone
	Overloadable
	Pure
	ReturnsTwice
	SeemsNoReturn // analyzer_noreturn
	SpeculativeLoadHardening
	Uninitialized
	Used
	Retain
	Weak
	WeakImport // or an availability that is newer than the oldest system
	WeakRef
	Indirect // ifunc
)

// Object is a variable, function, typedef name or enumerator. Sema also makes
// nameless ones, for literals and temporaries. All declarations of something
// with linkage share one Object.
type Object struct {
	Kind         ObjectKind
	Storage      Storage
	Linkage      Linkage
	Pos          source.Pos
	Spelling     token.Name // of an automatic variable's Name
	NonNull      NonNull    // of a function
	Flags        Flags
	Index        int32 // among the unit's globals, or among its automatic objects
	Depth        int32 // how many block literals enclose the declaration
	Uses, Writes int32 // how often it is named, and how often only to be given a value
	Name         string
	Type         *types.Type

	// Init is an enumerator's value or a variable's initializer. For static
	// storage it is one of the forms that IsStaticData accepts.
	Init Expr
	Body *Function

	Details *Details // nil for most objects
}

// NonNull says which of a function's first arguments must not be null, a bit for each, and whether its result is not.
type NonNull uint32

const (
	NonNullResult    NonNull = 1 << 31
	NonNullArguments         = NonNullResult - 1 // every one that is a pointer
)

// Argument takes an index that counts from 0.
func (n NonNull) Argument(i int) bool { return i >= 0 && n&NonNullArguments>>min(i, 30)&1 != 0 }
func (n NonNull) Result() bool        { return n&NonNullResult != 0 }

// Details holds what few objects have.
type Details struct {
	Symbol     string // the name in the object file, if it is not Name
	Align      int64
	Section    string
	Visibility Visibility
	TLSModel   TLSModel
	Register   string  // of a register variable with an asm label
	AliasName  string  // what an alias, weakref or ifunc names
	Alias      *Object // and the object that turned out to be
	Function   *Object // that a static variable is local to
	Notice     *types.Notice
	Format     Format
	Processor  *target.Processor // from the target attribute
	Complaint  *Complaint
	Exemptions Exemptions
	Entry      *Entry
	Versions   []string // from the symver attribute
	AllocSize  []int    // the parameters, counted from 0, whose product is the size of what the function returns

	AllocAlign     int // the parameter, counted from 1, that gives the alignment of the result; or 0
	FormatArgument int // the parameter, counted from 1, that the function returns a translation of; or 0
	Sentinel       int // the argument, counted from 1 at the end, that must be a null pointer; or 0

	ConstructorPriority, DestructorPriority int64
}

// Entry is what attributes ask of the code of a function's definition.
type Entry struct {
	RealignsStack    bool // a caller may have left it misaligned
	KeepsRegisters   bool // all of them
	IsInterrupt      bool
	NoBuiltins       bool
	IsPatchable      bool
	Nops, NopsBefore int64  // for a patch: in all, and before the function's address
	ZeroedRegisters  string // on return, as zero_call_used_regs names them
}

// Complaint is what the error or warning attribute says of a call that survives optimisation.
type Complaint struct {
	Text      string
	IsWarning bool
}

// Format says which argument is a printf or scanf format, and which is the first that it takes. Both count from 1.
type Format struct {
	Scans        bool
	Index, First int
}

// Is reports whether o has any of the flags.
func (o *Object) Is(flags Flags) bool { return o.Flags&flags != 0 }

// MayBeAbsent reports whether the linker may give o a null address.
func (o *Object) MayBeAbsent() bool { return o.Is(Weak) || o.Is(WeakImport) && !o.Is(Defined) }

// Processor returns what a function is compiled for. The receiver is nil outside any function.
func (o *Object) Processor(t *target.Target) *target.Processor {
	if o != nil && o.Details != nil && o.Details.Processor != nil {
		return o.Details.Processor
	}
	return &t.Processor
}

// VectorSize returns the size of the widest vector that a function passes in a register.
func (o *Object) VectorSize(t *target.Target) int64 { return t.VectorSize(o.Processor(t).Enabled) }

// IsInterruptHandler reports whether o is a function that only the processor may call.
func (o *Object) IsInterruptHandler() bool {
	return o.Details != nil && o.Details.Entry != nil && o.Details.Entry.IsInterrupt
}

// Symbol returns o's name in the object file.
func (o *Object) Symbol() string {
	if o.Details != nil && o.Details.Symbol != "" {
		return o.Details.Symbol
	}
	return o.Name
}

// Align returns the alignment that o's declarations ask for.
func (o *Object) Align() int64 {
	if o.Details != nil && o.Details.Align != 0 {
		return o.Details.Align
	}
	return o.Type.Align
}

// StorageAlign returns the alignment that a variable is given, which can be more than its users may assume.
// The target aligns an array of large bytes or more to large.
func (o *Object) StorageAlign(large int64) int64 {
	isChosen := o.Details != nil && o.Details.Align != 0
	if t := o.Type; t.Kind == types.Array && (t.Size >= large || t.Variable) && !isChosen {
		return max(t.Align, large)
	}
	return o.Align()
}

// Function is the body of a function or block.
type Function struct {
	Start, End             source.Pos       // of its braces
	Signature              *types.Signature // later declarations may say less
	Params                 []*Object        // as they are passed
	Body                   []Stmt
	Labels                 int        // one more than the greatest Index of a label
	Addressed              []*Label   // the labels whose address is taken
	Kept                   []*Object  // its static variables that are to be emitted with it, used or not
	Float                  FloatRules // at its start
	HasStrictFloat         bool       // some part of it heeds the floating-point environment
	HasGoto                bool
	HasFallthrough         bool
	HasUnsetScalar         bool // it declares one without an initializer
	HasCircularInitializer bool // one that names its own variable
	CallsItself            bool
	CallsBlockRuntime      bool // it copies or releases a block
	IsMain                 bool // reaching the end returns 0

	Block *BlockLiteral // nil for a function
}
