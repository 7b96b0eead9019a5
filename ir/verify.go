package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Verify checks the module against LLVM's rules for globals and for the bodies of
// functions. The error names each fault. The text of metadata and assembly is not checked.
func (m *Module) Verify() error {
	var problems []error
	seen := make(map[string]bool, len(m.globals))
	for _, g := range m.globals {
		v := verifier{global: g}
		v.require(g.name != "", "it has no name")
		v.require(!strings.Contains(g.name, "\x00"), "its name has a null character")
		v.require(!seen[g.name], "another global has its name")
		seen[g.name] = true
		v.linkage()
		switch {
		case g.Aliasee != nil:
			v.alias()
		case g.Signature != nil:
			v.function()
		default:
			v.variable()
		}
		problems = append(problems, v.problems...)
	}
	return errors.Join(problems...)
}

// A verifier checks one global.
type verifier struct {
	global   *Global
	problems []error
}

func (v *verifier) problemf(format string, args ...any) {
	v.problems = append(v.problems, fmt.Errorf("%s: %s", v.global.reference, fmt.Sprintf(format, args...)))
}

func (v *verifier) require(holds bool, otherwise string) {
	if !holds {
		v.problemf("%s", otherwise)
	}
}

func (v *verifier) linkage() {
	g := v.global
	if g.IsDeclaration() && g.Linkage != External && g.Linkage != ExternWeak {
		v.problemf("a declaration cannot have %s linkage", g.Linkage)
	}
	if !g.IsVariable() && (g.Linkage == Common || g.Linkage == Appending) {
		v.problemf("only a variable can have %s linkage", g.Linkage)
	}
	v.require(g.IsDeclaration() || g.Linkage != ExternWeak, "a definition cannot have extern_weak linkage")
	v.require(!g.Linkage.IsLocal() || g.Visibility == DefaultVisibility && g.StorageClass == DefaultStorage,
		"a local symbol must have the default visibility and storage class")
	v.require(g.StorageClass != DLLExport || g.Visibility != Hidden, "a dllexport symbol cannot be hidden")
	v.require(g.StorageClass != DLLImport || (g.IsDeclaration() || g.Linkage == AvailableExternally) && !g.DSOLocal && g.Visibility == DefaultVisibility,
		"a dllimport symbol must be defined elsewhere, visible and not dso_local")
	v.require(g.Align >= 0 && g.Align&(g.Align-1) == 0 && g.Align <= 1<<32, "its alignment is not a power of two up to 2^32")
}

func (v *verifier) alias() {
	v.member(v.global.Aliasee)
	target := v.global.Aliasee
	for range v.global.module.globals {
		if target.Aliasee == nil {
			break
		}
		target = target.Aliasee
	}
	v.require(target.Aliasee == nil, "it is in a cycle of aliases")
	g := v.global
	v.require(!target.IsDeclaration() && (target.Linkage != AvailableExternally || g.Linkage == AvailableExternally), "an alias must lead to a definition")
	if next := g.Aliasee; !g.IsIFunc && next.Aliasee != nil && !next.IsIFunc {
		v.require(next.Linkage != Weak && next.Linkage != LinkOnce, "an alias cannot point to an alias that the linker may replace")
	}
}

func (v *verifier) variable() {
	g := v.global
	_, isZero := g.Init.(*Zeros)
	v.require(g.Linkage != Common || isZero && !g.Constant, "a common variable must be zero and not constant")
	v.require(g.Linkage != Appending || g.ValueType().Kind() == ArrayKind, "an appending variable must be an array")
	v.require(g.Body == nil, "a variable cannot have a body")
	v.constant(g.Init)
}

func (v *verifier) function() {
	g := v.global
	v.require(g.ThreadLocal == NotThreadLocal && g.Init == nil, "a function cannot be thread-local or have an initializer")
	attributes := slices.Collect(g.FunctionAttributes())
	has := func(attribute string) bool { return slices.Contains(attributes, attribute) }
	for _, pair := range [...][2]string{
		{"noinline", "alwaysinline"}, {"optnone", "optsize"}, {"optnone", "minsize"},
		{"readnone", "readonly"}, {"readnone", "writeonly"}, {"readonly", "writeonly"},
	} {
		if has(pair[0]) && has(pair[1]) {
			v.problemf("the attributes %s and %s conflict", pair[0], pair[1])
		}
	}
	v.require(!has("optnone") || has("noinline"), "the attribute optnone needs noinline")
	if g.Body != nil {
		v.body(g.Body)
	}
}

func (v *verifier) member(g *Global) {
	if g.module != v.global.module {
		v.problemf("it refers to %s, which is not in the module", g.reference)
	}
}

func (v *verifier) constant(c Constant) {
	switch c := c.(type) {
	case *GlobalAddress:
		v.member(c.Global)
	case *BlockAddress:
		v.member(c.Function)
		v.require(c.Function.Body != nil, "it has the address of a label in a function that is not defined")
	case *Repeat:
		v.constant(c.Elem)
	case *Record:
		for _, field := range c.Fields {
			v.constant(field)
		}
	case *List:
		m := v.global.module
		first := m.typeOf(c.Elems[0])
		v.require(!slices.ContainsFunc(c.Elems, func(e Constant) bool { return m.typeOf(e) != first }), "the elements of an array differ in type")
		for _, elem := range c.Elems {
			v.constant(elem)
		}
	}
}
