// Package ir is a small model of LLVM IR. It knows nothing of C.
//
// To read a [Module], range over its functions and variables. A [Global] leads
// to each [BasicBlock], that to each [Instruction], and that to each operand, a
// [ValueRef] with a [TypeRef]. [Link] merges modules, [Module.Verify] checks one,
// and [Module.WriteTo] prints it. Any number of goroutines may read a module
// while none changes it.
//
// [Builder] and [Printer] are the compiler's side, and may change between
// releases. For them types and values are small numbers, and a function's body
// is a flat slice of instructions that holds no pointer, so building one
// allocates nothing once the slices have grown. Functions do not depend on each
// other: several can be built and printed at once.
//
// The text uses opaque pointers, and only syntax that LLVM 15 to 22 all read.
package ir

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// Module is a module of LLVM IR. One that is printed as it is built holds only what its globals share.
type Module struct {
	SourceName, Triple, DataLayout string
	Producer                       string
	Assembly                       []string
	Flags                          []ModuleFlag

	// AttributeGroups are sets of function attributes. A function has one by listing its Group.
	AttributeGroups [][]string

	CompileUnits []Metadata   // for a debugger
	Nodes        []Definition // that belong to no function

	globals []*Global
	byName  map[string]*Global
	clashed bool // two globals have had one name
	structs structTable

	typeLock  sync.Mutex
	typeIndex map[string]Type
	types     atomic.Pointer[[]compositeType] // only ever appended to
}

// ModuleFlag is an entry of llvm.module.flags.
type ModuleFlag struct {
	Behavior FlagBehavior
	Name     string
	Value    int
	Text     string // if it is not empty, it is the value
}

// FlagBehavior says what linking does when two modules give a flag different values.
type FlagBehavior int

const (
	MustAgree   FlagBehavior = 1
	TakeFirst   FlagBehavior = 2
	Override    FlagBehavior = 4 // two that override must agree
	TakeMaximum FlagBehavior = 7
)

// Add makes globals members of the module.
func (m *Module) Add(globals ...*Global) {
	if m.byName == nil {
		m.byName = make(map[string]*Global, len(globals))
	}
	m.globals = append(m.globals, globals...)
	for _, g := range globals {
		g.module, m.byName[g.name] = m, g
	}
}

// Globals yields the functions, variables and aliases.
func (m *Module) Globals() iter.Seq[*Global] { return slices.Values(m.globals) }

// Functions yields the functions that are defined or declared.
func (m *Module) Functions() iter.Seq[*Global] { return m.globalsWhere((*Global).IsFunction) }

// Variables yields the variables that are defined or declared.
func (m *Module) Variables() iter.Seq[*Global] { return m.globalsWhere((*Global).IsVariable) }

func (m *Module) globalsWhere(wanted func(*Global) bool) iter.Seq[*Global] {
	return func(yield func(*Global) bool) {
		for _, g := range m.globals {
			if wanted(g) && !yield(g) {
				return
			}
		}
	}
}

// Global returns the function, variable or alias with a name, or nil.
func (m *Module) Global(name string) *Global { return m.byName[name] }

// StructTypes yields the named structure types. For C there is one for each
// struct and union, such as "struct.tm", in which padding and bit-fields are arrays of bytes.
func (m *Module) StructTypes() iter.Seq[TypeRef] {
	return mapped(m.structs.list, func(s namedStruct) TypeRef { return m.TypeRef(s.typ) })
}

// StructType returns the structure type with a name.
func (m *Module) StructType(name string) (TypeRef, bool) {
	t, ok := m.structs.byName[name]
	return m.TypeRef(t), ok
}

func mapped[From, To any](list []From, convert func(From) To) iter.Seq[To] {
	return counted(len(list), func(i int) To { return convert(list[i]) })
}

func counted[T any](count int, item func(int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := 0; i < count && yield(item(i)); i++ {
		}
	}
}

// rename moves g to another name in the index, and lets out any global that g has hidden there.
func (m *Module) rename(g *Global, name string) {
	if m.byName[g.name] == g {
		delete(m.byName, g.name)
		for i := 0; m.clashed && i < len(m.globals); i++ {
			if other := m.globals[i]; other != g && other.name == g.name {
				m.byName[g.name] = other
			}
		}
	}
	m.clashed = m.clashed || m.byName[name] != nil
	m.byName[name] = g
}
