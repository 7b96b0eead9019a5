// Package ir is a small model of LLVM IR, with a builder and a printer. It knows nothing of C.
//
// Types and values are small numbers, and a function's body is a flat slice of
// instructions that holds no pointer, so building one allocates nothing once
// the slices have grown. Functions do not depend on each other: several can be
// built and printed at once.
//
// The text uses opaque pointers, and only syntax that LLVM 15 to 22 all read.
package ir

import (
	"strconv"
	"sync"
	"sync/atomic"
)

// Module holds what the functions and variables of a module share.
type Module struct {
	SourceName, Triple, DataLayout string
	Producer                       string
	Assembly                       []string
	Flags                          []ModuleFlag

	// AttributeGroups are sets of function attributes. A function has one by listing its Group.
	AttributeGroups [][]string

	CompileUnit Metadata // for a debugger

	typeLock  sync.Mutex
	typeIndex map[string]Type
	types     atomic.Pointer[[]compositeType] // only ever appended to
}

// Group returns the attribute that stands for one of the module's groups.
func Group(index int) string { return "#" + strconv.Itoa(index) }

// ModuleFlag is an entry of llvm.module.flags.
type ModuleFlag struct {
	Behavior int
	Name     string
	Value    int
	Text     string // if it is not empty, it is the value
}

// Linkage is one of LLVM's linkage types.
type Linkage uint8

const (
	External Linkage = iota
	Internal
	Private
	Weak
	ExternWeak
	Common
	AvailableExternally
	Appending
)

// Visibility says whether a symbol is seen outside its shared object.
type Visibility uint8

const (
	DefaultVisibility Visibility = iota
	Hidden
	Protected
)

// ThreadLocal is the way that a thread-local variable is found.
type ThreadLocal uint8

const (
	NotThreadLocal ThreadLocal = iota
	GeneralDynamic
	LocalDynamic
	InitialExec
	LocalExec
)

// Global is a function, a variable, or another name for one.
type Global struct {
	Linkage     Linkage
	Visibility  Visibility
	ThreadLocal ThreadLocal
	DSOLocal    bool
	UnnamedAddr bool
	Constant    bool
	IsIFunc     bool // Aliasee is a resolver
	Section     string
	Align       int64

	Type  Type     // of a variable without Init
	Init  Constant // nil for a declaration
	Debug Metadata

	Signature  *Signature // nil for a variable
	Attributes []string

	Aliasee *Global

	name, reference string
}

// SetName names g. Any text will do.
func (g *Global) SetName(name string) {
	var room [64]byte
	g.name, g.reference = name, string(appendName(append(room[:0], '@'), name))
}

// Name returns the symbol's name.
func (g *Global) Name() string { return g.name }

// StringAttribute spells a function attribute that has a key and a value.
func StringAttribute(key, value string) string {
	return string(appendQuoted(append(appendQuoted(nil, key), '='), value))
}

// Signature is a function type with its attributes. For a call, Params covers the variadic arguments too.
type Signature struct {
	Result   Param
	Params   []Param
	Fixed    int // how many of Params the type names
	Variadic bool
	Win64    bool // has Microsoft's calling convention
}

// NewSignature returns the signature of a function without attributes.
func NewSignature(result Type, params ...Type) *Signature {
	s := &Signature{Result: Param{Type: result}, Params: make([]Param, len(params)), Fixed: len(params)}
	for i, t := range params {
		s.Params[i].Type = t
	}
	return s
}

// Param is a parameter or result.
type Param struct {
	Type      Type
	Attribute ParamAttribute
	NoUndef   bool
	NoAlias   bool
	Pointee   Type // for ByVal, StructRet and ElementType
	Align     int64

	StackAlign int64 // of the argument itself, if it goes on the stack; 0 for what its type has
}

// ParamAttribute says how a parameter is passed.
type ParamAttribute uint8

const (
	NoAttribute ParamAttribute = iota
	SignExt
	ZeroExt
	ByVal
	StructRet
	ElementType
)
