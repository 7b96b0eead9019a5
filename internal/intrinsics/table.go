// Package intrinsics is the table of the processors' intrinsic functions: their types, the
// features that they need, the ranges of their immediates, and the IR that each stands for.
//
// A header declares none of them. It switches a set on, with "#pragma minicc intrinsics NAME",
// and sema then asks the table about any name that has no declaration.
//
// The table is a list of families. A family is all that share a stem, such as "add", in whatever
// widths, masks and lanes. A member is spelled out only when its name is looked up.
package intrinsics

import (
	"maps"
	"slices"
	"strings"

	"minicc/ir"
	"minicc/target"
)

// Intrinsic is one function. It does not change once it is in a table.
type Intrinsic struct {
	Name    string
	Set     Set
	Result  Type
	Params  []Type
	Needs   target.FeatureSet
	OrNeeds target.FeatureSet // unless it is 0, these serve as well
	Since   int               // the first version of LLVM that can compile it, if after 14
	Before  target.FeatureSet // unless it is 0, earlier versions can too, given these

	// IsMacro marks one that other compilers define as a macro, as they do all that take an immediate.
	// So #ifdef finds it.
	IsMacro bool

	// lower returns the value, whose bits are then read as Result, or nothing for a void or a tuple.
	lower func(*Call) ir.Value
}

// HasImmediate reports whether some argument must be a constant.
func (in *Intrinsic) HasImmediate() bool { return slices.ContainsFunc(in.Params, Type.IsImmediate) }

// CastsArguments reports whether an argument is cast to its parameter's type, as x86-64's macros do and Arm's do not.
func (in *Intrinsic) CastsArguments() bool { return in.IsMacro && in.Set&(NEON|HalfScalars|ACLE) == 0 }

// Set is some of the groups of intrinsics that a header switches on.
type Set uint16

const (
	Builtins Set = 1 << iota // always on
	SSE2                     // and MMX and SSE
	SSE3
	SSSE3
	SSE4
	POPCNT     // and CRC32
	AES        // and PCLMUL
	AVX        // x86-64's other vectors
	X86General // on x86-64's general registers
	NEON
	HalfScalars // AArch64's arithmetic on one __fp16
	ACLE
)

// SetNamed returns the set that the pragma calls by a name, or 0.
func SetNamed(arch target.Arch, name string) Set {
	type row struct {
		arch target.Arch
		name string
		set  Set
	}
	const x86, arm = target.X86_64, target.AArch64
	for _, r := range [...]row{
		{x86, "sse2", SSE2}, {x86, "sse3", SSE3}, {x86, "ssse3", SSSE3}, {x86, "sse4", SSE4},
		{x86, "popcnt", POPCNT}, {x86, "aes", AES}, {x86, "avx", AVX}, {x86, "general", X86General},
		{arm, "neon", NEON}, {arm, "fp16", HalfScalars}, {arm, "acle", ACLE},
	} {
		if r.arch == arch && r.name == name {
			return r.set
		}
	}
	return 0
}

// Table holds the intrinsics of one architecture, for one translation unit.
type Table struct {
	Enabled Set

	arch     architecture
	families map[string][]family // by stem; nil before the first question
	found    map[string]*Intrinsic
	rows     []row // of NEON

	originals *Table // where an alias finds what it stands for
}

// A family calls Table.add for the member that is wanted, if it has that one.
type family func(wanted)

// wanted is the name of an intrinsic, or every.
type wanted string

const every wanted = ""

func (w wanted) is(name string) bool      { return w == every || string(w) == name }
func (w wanted) has(part string) bool     { return w == every || strings.Contains(string(w), part) }
func (w wanted) begins(start string) bool { return w == every || strings.HasPrefix(string(w), start) }

// architecture is what a processor gives to the table.
type architecture struct {
	// stem returns the part of a name that its family shares, or "" if it cannot be an intrinsic's.
	stem func(name string) string

	// lists are those that are still unread. Each calls Table.family for some families.
	lists []func(*Table)
}

// NewTable returns a table in which only the builtins are on.
func NewTable(arch target.Arch) *Table {
	t := &Table{Enabled: Builtins}
	t.originals = t
	switch arch {
	case target.X86_64:
		t.arch = architecture{x86Stem, x86Lists()}
	case target.AArch64:
		t.arch = architecture{aarch64Stem, []func(*Table){listAArch64}}
	}
	return t
}

// IsBuiltinName reports whether a name may be in the table though no header has been included.
func IsBuiltinName(name string) bool {
	return strings.HasPrefix(name, x86BuiltinPrefix) || strings.HasPrefix(name, armBuiltinPrefix) || needsNoHeader(name)
}

// needsNoHeader reports whether clang has an intrinsic as a builtin, and programs ask __has_builtin for it.
func needsNoHeader(name string) bool { return name == "_mm_pause" || name == "__rdtsc" }

// Find returns the intrinsic that has a name and is switched on, or nil.
func (t *Table) Find(name string) *Intrinsic {
	if t.arch.stem == nil {
		return nil
	}
	stem := t.arch.stem(name)
	if stem == "" {
		return nil
	}
	if in := t.search(name, stem); in != nil && (in.Set&t.Enabled != 0 || needsNoHeader(name)) {
		return in
	}
	return nil
}

// search reads the lists only as far as the one that has a name.
func (t *Table) search(name, stem string) *Intrinsic {
	for asked := 0; t.found[name] == nil; {
		if families := t.families[stem]; asked < len(families) {
			families[asked](wanted(name))
			asked++
		} else if !t.readList() {
			break
		}
	}
	return t.found[name]
}

// All returns every intrinsic of an architecture, in the order of their names.
func All(arch target.Arch) []*Intrinsic {
	t := NewTable(arch)
	t.originals = NewTable(arch) // or one would be added for its alias, and again by its family
	for t.readList() {
	}
	for _, families := range t.families {
		for _, spellOut := range families {
			spellOut(every)
		}
	}
	return slices.SortedFunc(maps.Values(t.found), func(a, b *Intrinsic) int { return strings.Compare(a.Name, b.Name) })
}

// readList adds the families of the next list, and reports whether there was one.
func (t *Table) readList() bool {
	if len(t.arch.lists) == 0 {
		return false
	}
	if t.families == nil {
		t.families = make(map[string][]family, 256)
		t.found = map[string]*Intrinsic{}
	}
	list := t.arch.lists[0]
	t.arch.lists = t.arch.lists[1:]
	list(t)
	return true
}

// family lists a family. Several may share a stem.
func (t *Table) family(stem string, f family) {
	t.families[stem] = append(t.families[stem], f)
}

func (t *Table) add(in Intrinsic) {
	if t.found[in.Name] != nil {
		panic("the intrinsic " + in.Name + " is defined twice")
	}
	in.IsMacro = in.IsMacro || in.HasImmediate()
	t.found[in.Name] = &in
}
