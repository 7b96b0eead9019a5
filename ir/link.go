package ir

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Link merges modules into a new one by LLVM's rules for linkage, and leaves them as they are.
// A local symbol gets a suffix if its name is taken. The error names every clash.
func Link(modules ...*Module) (*Module, error) {
	if len(modules) == 0 {
		return nil, errors.New("there are no modules to link")
	}
	l := &linker{result: modules[0].emptyCopy(), claims: map[string][]*Global{}}
	for _, m := range modules {
		l.admit(m)
	}
	chosen := make(map[string]*Global, len(l.claims))
	for _, name := range l.names {
		chosen[name] = l.choose(l.claims[name])
	}
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}
	l.place(chosen)
	for i := 0; i < len(l.pending); i++ {
		l.pending[i]()
	}
	return l.result, nil
}

type linker struct {
	result   *Module
	copiers  []*copier
	nextNode uint64
	claims   map[string][]*Global // the globals with each name that is not local
	names    []string             // of the claims, in order
	namer    namer
	pending  []func() // copying that waits until every global has its place
	problems []error
}

func (l *linker) problemf(format string, args ...any) {
	l.problems = append(l.problems, fmt.Errorf(format, args...))
}

func (l *linker) admit(m *Module) {
	if first := l.result; m.Triple != first.Triple || m.DataLayout != first.DataLayout {
		l.problemf("'%s' is for %s, but '%s' is for %s", m.SourceName, m.Triple, first.SourceName, first.Triple)
	}
	if slices.ContainsFunc(l.copiers, func(c *copier) bool { return c.from == m }) {
		m = m.Clone() // its globals must be told apart
	}
	l.copiers = append(l.copiers, newCopier(m, l.result, Metadata(l.nextNode)))
	if l.nextNode += uint64(m.lastNode()); l.nextNode > math.MaxUint32 {
		l.problemf("'%s' brings more metadata than one module can number", m.SourceName)
	}
	for _, flag := range m.Flags {
		l.mergeFlag(m, flag)
	}
	for _, g := range m.globals {
		if g.Linkage.IsLocal() {
			continue
		}
		if l.claims[g.name] == nil {
			l.names = append(l.names, g.name)
		}
		l.claims[g.name] = append(l.claims[g.name], g)
	}
}

func (m *Module) lastNode() (last Metadata) {
	include := func(nodes []Definition) {
		for _, d := range nodes {
			last = max(last, d.Number)
		}
	}
	include(m.Nodes)
	for _, g := range m.globals {
		if g.Body != nil {
			include(g.Body.Nodes)
		}
	}
	return last
}

func (l *linker) mergeFlag(m *Module, flag ModuleFlag) {
	i := slices.IndexFunc(l.result.Flags, func(f ModuleFlag) bool { return f.Name == flag.Name })
	switch {
	case i < 0:
		l.result.Flags = append(l.result.Flags, flag)
	case flag.Behavior == TakeMaximum:
		l.result.Flags[i].Value = max(l.result.Flags[i].Value, flag.Value)
	case flag.Behavior != TakeFirst && l.result.Flags[i] != flag:
		l.problemf("'%s' disagrees with an earlier module on the flag '%s'", m.SourceName, flag.Name)
	}
}

// strength ranks the globals that share a name. Two of the greatest strength clash.
func strength(g *Global) int {
	const declaration, strong = 1, 6
	switch {
	case g.Linkage == ExternWeak:
		return 0
	case g.IsDeclaration():
		return declaration
	case g.Linkage == External:
		return strong
	}
	return [...]int{AvailableExternally: 2, LinkOnce: 3, LinkOnceODR: 3, Weak: 4, WeakODR: 4, Common: 5, Appending: 5}[g.Linkage]
}

// choose returns the global that all of one name will stand for.
func (l *linker) choose(claims []*Global) *Global {
	best := claims[0]
	for _, g := range claims[1:] {
		clash := func(what string) {
			l.problemf("'%s' %s: in '%s' and in '%s'", g.name, what, best.module.SourceName, g.module.SourceName)
		}
		isTie := strength(g) == strength(best)
		switch {
		case (g.ThreadLocal == NotThreadLocal) != (best.ThreadLocal == NotThreadLocal):
			clash("is both thread-local and not")
		case (g.Linkage == Appending) != (best.Linkage == Appending):
			clash("is both appending and not")
		case isTie && g.Linkage == External && !g.IsDeclaration():
			clash("is defined twice")
		case strength(g) > strength(best), isTie && g.Linkage == Common && g.ValueType().Size() > best.ValueType().Size():
			best = g
		}
	}
	return best
}

// place gives each global its counterpart in the result.
func (l *linker) place(chosen map[string]*Global) {
	for _, c := range l.copiers {
		for _, g := range c.from.globals {
			if g.Linkage.IsLocal() {
				c.globals[g] = l.copy(c, g, l.localName(g))
			} else if chosen[g.name] == g {
				mergeProperties(l.copy(c, g, g.name), l.claims[g.name])
			}
		}
	}
	for _, c := range l.copiers {
		displaced := map[*Global]*Global{}
		c.definition = func(g *Global) *Global { return l.definition(c, g, displaced) }
		for _, g := range c.from.globals {
			if g.Linkage.IsLocal() {
				continue
			}
			if c.globals[g] = l.result.Global(g.name); chosen[g.name] != g {
				displaced[g] = nil
				l.pending = append(l.pending, func() { l.salvage(c, g) })
			}
		}
	}
}

func (l *linker) localName(g *Global) string {
	return l.namer.fresh(g.name, func(name string) bool { return l.claims[name] != nil || l.result.Global(name) != nil })
}

func (l *linker) copy(c *copier, g *Global, name string) *Global {
	result := c.declare(g, name)
	l.pending = append(l.pending, func() { c.fill(result, g) })
	return result
}

// definition keeps a displaced global as a local one, since an alias or the address of a label means that very definition.
func (l *linker) definition(c *copier, g *Global, displaced map[*Global]*Global) *Global {
	kept, isDisplaced := displaced[g]
	if !isDisplaced || g.IsDeclaration() {
		return c.global(g)
	}
	if kept == nil {
		kept = c.declare(g, l.localName(g))
		kept.Linkage, kept.Visibility, kept.StorageClass = Internal, DefaultVisibility, DefaultStorage
		displaced[g] = kept
		if c.fill(kept, g); kept.Body != nil {
			kept.Body.Nodes = nil // salvage has them
		}
	}
	return kept
}

// salvage takes what is still needed from a global that another has displaced.
func (l *linker) salvage(c *copier, g *Global) {
	if g.Body != nil { // its static variables are described within it
		l.result.Nodes = append(l.result.Nodes, convertAll(g.Body.Nodes, c.numberedNode)...)
	}
	more, isList := g.Init.(*List)
	if all, ok := c.global(g).Init.(*List); ok && isList && g.Linkage == Appending {
		all.Elems = append(all.Elems, convertAll(more.Elems, c.constant)...)
	}
}

// mergeProperties leaves result with no promise that one of the globals it stands for does not make.
func mergeProperties(result *Global, claims []*Global) {
	for _, g := range claims {
		if g.Visibility == Hidden || result.Visibility == DefaultVisibility {
			result.Visibility = g.Visibility
		}
		result.UnnamedAddr = result.UnnamedAddr && g.UnnamedAddr
		if result.IsDeclaration() {
			result.Constant, result.DSOLocal = result.Constant && g.Constant, result.DSOLocal && g.DSOLocal
		}
		if result.Linkage == Common && g.Linkage == Common {
			result.Align = max(result.Align, g.Align)
		}
	}
}
