package ir

import "strings"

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
	WeakODR
	LinkOnce
	LinkOnceODR
)

// String returns the linkage as LLVM spells it.
func (l Linkage) String() string {
	return [...]string{"external", "internal", "private", "weak", "extern_weak", "common", "available_externally", "appending",
		"weak_odr", "linkonce", "linkonce_odr"}[l]
}

// IsLocal reports whether a symbol with this linkage is unknown to other modules.
func (l Linkage) IsLocal() bool { return l == Internal || l == Private }

// Visibility says whether a symbol is seen outside its shared object.
type Visibility uint8

const (
	DefaultVisibility Visibility = iota
	Hidden
	Protected
)

// String returns the visibility as LLVM spells it.
func (v Visibility) String() string { return [...]string{"default", "hidden", "protected"}[v] }

// StorageClass says whether a symbol crosses the boundary of a DLL.
type StorageClass uint8

const (
	DefaultStorage StorageClass = iota
	DLLImport
	DLLExport
)

// String returns the storage class as LLVM spells it.
func (s StorageClass) String() string { return [...]string{"default", "dllimport", "dllexport"}[s] }

// ThreadLocal is the way that a thread-local variable is found.
type ThreadLocal uint8

const (
	NotThreadLocal ThreadLocal = iota
	GeneralDynamic
	LocalDynamic
	InitialExec
	LocalExec
)

// Global is a function, a variable, or another name for one. Its fields may be
// set; [Module.Verify] tells whether they still make sense.
type Global struct {
	Linkage      Linkage
	Visibility   Visibility
	StorageClass StorageClass
	ThreadLocal  ThreadLocal
	DSOLocal     bool
	UnnamedAddr  bool
	Constant     bool
	IsIFunc      bool // Aliasee is a resolver
	Section      string
	Align        int64

	Type  Type     // of a variable without Init
	Init  Constant // nil for a declaration
	Debug Metadata

	Signature  *Signature // nil for a variable
	Attributes []string   // as they are printed; see FunctionAttributes and AddAttribute
	Body       *Function  // nil for a declaration

	Aliasee *Global

	name, reference string
	module          *Module
}

// SetName names g. Any text will do. While two globals share a name, the module finds only one by it, and Verify reports them.
func (g *Global) SetName(name string) {
	if g.module != nil {
		g.module.rename(g, name)
	}
	var room [64]byte
	g.name, g.reference = name, string(appendName(append(room[:0], '@'), name))
}

// Name returns the symbol's name.
func (g *Global) Name() string { return g.name }

// IsFunction reports whether g is a function, and not an alias of one.
func (g *Global) IsFunction() bool { return g.Signature != nil && g.Aliasee == nil }

// IsVariable reports whether g is a variable, and not an alias of one.
func (g *Global) IsVariable() bool { return g.Signature == nil && g.Aliasee == nil }

// IsDeclaration reports whether g is defined in some other module.
func (g *Global) IsDeclaration() bool { return g.Body == nil && g.Init == nil && g.Aliasee == nil }

// ValueType returns the type of what g points to.
func (g *Global) ValueType() TypeRef {
	switch m := g.module; {
	case g.Signature != nil:
		return m.TypeRef(m.functionType(g.Signature))
	case g.Init != nil:
		return m.TypeRef(m.typeOf(g.Init))
	}
	return g.module.TypeRef(g.Type)
}

// Initializer returns the first value of a variable, if this module defines it.
func (g *Global) Initializer() (ValueRef, bool) {
	if g.Init == nil {
		return ValueRef{}, false
	}
	return g.module.constantRef(g.Init), true
}

// Ref returns g's address as a value.
func (g *Global) Ref() ValueRef { return g.module.constantRef(&GlobalAddress{Type: Ptr, Global: g}) }

// String returns the text that defines or declares g.
func (g *Global) String() string {
	p := Printer{Module: g.module}
	if g.Body != nil {
		p.definition(g.Body)
	} else {
		p.Global(g)
	}
	return strings.TrimSuffix(string(p.Buffer), "\n")
}
