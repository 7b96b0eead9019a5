// Package ir is a model of LLVM IR, as LLVM 15 to 22 have it. It knows nothing of C.
//
// To read a [Module], range over its functions and variables. A [Global] leads to each [BasicBlock], that to each
// [Instruction], and that to each operand, a [ValueRef] with a [TypeRef]. A [Builder] makes and inserts instructions.
// [Parse] reads text and [Module.WriteTo] writes it, [Link] merges modules, and [Module.Verify] checks one.
//
// # Numbers and handles
//
// A [Type], [Value], [Block] or [Metadata] is a number, which means something only in its module or function. Building
// takes and returns numbers. Reading returns handles, which embed the number and know its owner: [TypeRef],
// [ValueRef], [BasicBlock] and [MetadataRef]. Both compare with ==.
//
// A function's body is a few flat slices that hold no pointer, so a Builder that is used again allocates nothing.
// Nothing is folded, dropped or upgraded: a module holds what it was given, and prints that.
//
// # Goroutines
//
// Any number of goroutines may at once read a module, make its types, constants, attributes, names and metadata, and
// build or print different functions. Changing the module's lists and fields, a global, or a body takes one at a time.
// The text does not depend on the order in which things were made; see [Printer].
package ir

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// Module is a module of LLVM IR. The zero Module is empty and ready for use.
type Module struct {
	SourceName, Triple, DataLayout string
	Assembly                       []string // the lines of "module asm"

	// These are named metadata; see [Module.NamedMetadata].
	Producer     string       // the first of llvm.ident
	Flags        []ModuleFlag // llvm.module.flags
	CompileUnits []Metadata   // llvm.dbg.cu

	// ClientNames spells the names that [ClientName] makes. Several goroutines may call it at once.
	ClientNames func(index uint32) string

	globals []*Global
	byName  map[string]*Global
	clashed bool // two globals have had one name
	comdats map[string]*Comdat
	named   []NamedMetadata

	standIns sync.Map // from a declaration to the *Function that owns its arguments

	texts          table[string]
	types          table[compositeType]
	structs        structTable
	layout         atomic.Pointer[Layout]
	addresses      arena[*Global]
	constants      table[constant]
	attributeSets  table[attributeSet]
	attributeLists table[[]AttributeSet]
	nodes          table[node]
	nodeValues     table[Value]
	nodeOperands   operandPool
}

// Add lists globals in the module, in the order in which they will be printed.
func (m *Module) Add(globals ...*Global) {
	if m.byName == nil {
		m.byName = make(map[string]*Global, len(globals))
	}
	m.globals = append(m.globals, globals...)
	for _, g := range globals {
		if g.module != m {
			g.module = m
		}
		m.index(g, g.name)
	}
}

// Remove takes globals off the module's list. A debug record of one's address gets poison instead.
// Whatever else uses one must be changed too.
func (m *Module) Remove(globals ...*Global) {
	removed := make(map[*Global]bool, len(globals))
	for _, g := range globals {
		removed[g] = true
	}
	m.globals = slices.DeleteFunc(slices.Clone(m.globals), func(g *Global) bool { return removed[g] })
	for _, g := range globals {
		if g.module == m {
			m.poisonDebugUsesOf(g)
			m.unindex(g)
			g.module = nil
		}
	}
}

// NewFunction adds the declaration of an external function. [Builder.Begin] gives it a body.
func (m *Module) NewFunction(name string, functionType Type) *Global {
	g := &Global{Type: functionType}
	g.SetName(name)
	m.Add(g)
	return g
}

// NewVariable adds an external variable with an initial value.
func (m *Module) NewVariable(name string, initial Value) *Global {
	g := &Global{Type: initial.Type, Init: initial}
	g.SetName(name)
	m.Add(g)
	return g
}

// Globals yields the functions, variables and aliases.
func (m *Module) Globals() iter.Seq[*Global] { return slices.Values(m.globals) }

// Functions yields the functions that are defined or declared.
func (m *Module) Functions() iter.Seq[*Global] { return filtered(m.Globals(), (*Global).IsFunction) }

// Variables yields the variables that are defined or declared.
func (m *Module) Variables() iter.Seq[*Global] { return filtered(m.Globals(), (*Global).IsVariable) }

// Global returns the function, variable or alias with a name, or nil.
func (m *Module) Global(name string) *Global { return m.byName[name] }

func (m *Module) index(g *Global, name string) {
	if name != "" {
		m.clashed = m.clashed || m.byName[name] != nil
		m.byName[name] = g
	}
}

// unindex takes g from under its name, and lets out any global that it has hidden there.
func (m *Module) unindex(g *Global) {
	if m.byName[g.name] != g {
		return
	}
	delete(m.byName, g.name)
	for i := 0; m.clashed && i < len(m.globals); i++ {
		if other := m.globals[i]; other != g && other.name == g.name {
			m.byName[g.name] = other
		}
	}
}
