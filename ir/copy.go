package ir

import (
	"slices"
	"strconv"
	"strings"
)

// Clone returns a module with the same text that shares nothing changeable with m.
func (m *Module) Clone() *Module {
	clone := m.emptyCopy()
	clone.Flags = slices.Clone(m.Flags)
	c := newCopier(m, clone, 0)
	for _, g := range m.globals {
		c.globals[g] = c.declare(g, g.name)
	}
	for _, g := range m.globals {
		c.fill(c.globals[g], g)
	}
	return clone
}

func (m *Module) emptyCopy() *Module {
	return &Module{SourceName: m.SourceName, Triple: m.Triple, DataLayout: m.DataLayout, Producer: m.Producer}
}

// A copier moves the parts of one module into another, where types, groups and metadata have other numbers.
type copier struct {
	from, to   *Module
	shift      Metadata // added to each node's number
	groups     []string
	types      map[Type]Type
	signatures map[*Signature]*Signature
	globals    map[*Global]*Global // what a reference to each becomes

	// definition returns the copy of a global's own definition, for what cannot do with another of that name.
	definition func(*Global) *Global
}

// newCopier copies all that is not a global or a flag.
func newCopier(from, to *Module, shift Metadata) *copier {
	c := &copier{from: from, to: to, shift: shift, types: map[Type]Type{}, signatures: map[*Signature]*Signature{}, globals: map[*Global]*Global{}}
	c.definition = c.global
	for _, group := range from.AttributeGroups {
		index := slices.IndexFunc(to.AttributeGroups, func(other []string) bool { return slices.Equal(group, other) })
		if index < 0 {
			index, to.AttributeGroups = len(to.AttributeGroups), append(to.AttributeGroups, slices.Clone(group))
		}
		c.groups = append(c.groups, Group(index))
	}
	for _, s := range from.structs.list {
		c.types[s.typ] = to.NamedStruct(s.wanted, convertAll(from.composite(s.typ).elems, c.typ)...)
	}
	to.Assembly = append(to.Assembly, from.Assembly...)
	to.CompileUnits = append(to.CompileUnits, convertAll(from.CompileUnits, c.metadata)...)
	to.Nodes = append(to.Nodes, convertAll(from.Nodes, c.numberedNode)...)
	return c
}

func convertAll[T any](list []T, convert func(T) T) []T {
	return slices.AppendSeq(make([]T, 0, len(list)), mapped(list, convert))
}

// global leaves a global of some other module as it is, for Verify to report.
func (c *copier) global(g *Global) *Global {
	if known, ok := c.globals[g]; ok {
		return known
	}
	return g
}

// declare adds a copy of g that fill must complete, once every global has its place.
func (c *copier) declare(g *Global, name string) *Global {
	result := *g
	result.module = nil
	result.SetName(name)
	c.to.Add(&result)
	return &result
}

func (c *copier) fill(result, g *Global) {
	result.Type, result.Debug, result.Signature = c.typ(g.Type), c.metadata(g.Debug), c.signature(g.Signature)
	result.Attributes = convertAll(g.Attributes, func(attribute string) string {
		if i, isGroup := groupIndex(attribute); isGroup && i < len(c.groups) {
			return c.groups[i]
		}
		return attribute
	})
	switch {
	case g.Init != nil:
		result.Init = c.constant(g.Init)
	case g.Aliasee != nil:
		result.Aliasee = c.definition(g.Aliasee)
	case g.Body != nil:
		result.Body = c.body(g.Body)
		result.Body.Global = result
	}
}

func (c *copier) typ(t Type) Type {
	if !t.isComposite() {
		return t
	}
	known, ok := c.types[t]
	if !ok {
		switch parts := c.from.composite(t); parts.kind {
		case ArrayKind:
			known = c.to.Array(parts.length, c.typ(parts.elems[0]))
		case VectorKind:
			known = c.to.Vector(parts.length, c.typ(parts.elems[0]))
		default:
			known = c.to.intern(c.to.structure(convertAll(parts.elems, c.typ), parts.packed))
		}
		c.types[t] = known
	}
	return known
}

func (c *copier) signature(s *Signature) *Signature {
	if s != nil && c.signatures[s] == nil {
		result := *s
		result.Result, result.Params = c.param(s.Result), convertAll(s.Params, c.param)
		c.signatures[s] = &result
	}
	return c.signatures[s]
}

func (c *copier) param(p Param) Param {
	p.Type, p.Pointee = c.typ(p.Type), c.typ(p.Pointee)
	return p
}

func (c *copier) constant(k Constant) Constant {
	switch k := k.(type) {
	case *Number:
		return new(*k)
	case *Zeros:
		return &Zeros{c.typ(k.Type)}
	case *Data:
		return &Data{k.Elem, k.ElemSize, slices.Clone(k.Bytes), k.IsVector}
	case *Record:
		return &Record{convertAll(k.Fields, c.constant), k.Natural}
	case *List:
		return &List{convertAll(k.Elems, c.constant)}
	case *Repeat:
		return &Repeat{k.Count, c.constant(k.Elem)}
	case *GlobalAddress:
		return &GlobalAddress{k.Type, c.global(k.Global), k.Offset}
	case *BlockAddress:
		return &BlockAddress{k.Type, c.definition(k.Function), k.Label, k.Base, k.IsDistance}
	case Node:
		return c.node(k)
	}
	return k
}

func (c *copier) body(from *Function) *Function {
	f := from.Keep()
	f.Personality, f.Subprogram = c.global(f.Personality), c.metadata(f.Subprogram)
	f.Nodes, f.globals = convertAll(f.Nodes, c.numberedNode), convertAll(f.globals, c.global)
	f.constants, f.signatures = convertAll(f.constants, c.constant), convertAll(f.signatures, c.signature)
	for i := range f.instructions {
		in := &f.instructions[i]
		if in.result = c.typ(in.result); in.op == Alloca || in.op == GetElementPtr {
			in.detail = uint32(c.typ(Type(in.detail)))
		}
	}
	for i := range f.operands {
		f.operands[i].Type = c.typ(f.operands[i].Type)
	}
	for i, l := range f.locations {
		f.locations[i].Scope, f.locations[i].File = c.metadata(l.Scope), c.metadata(l.File)
	}
	for i, tag := range f.tags {
		f.tags[i].Base, f.tags[i].Scalar = c.metadata(tag.Base), c.metadata(tag.Scalar)
	}
	return f
}

func (c *copier) metadata(m Metadata) Metadata {
	if m == 0 {
		return 0
	}
	return m + c.shift
}

func (c *copier) numberedNode(d Definition) Definition {
	return Definition{c.metadata(d.Number), c.node(d.Node), d.Distinct}
}

// node renumbers the references in a node's text. A string has no quote within it, so every other piece is one.
func (c *copier) node(n Node) Node {
	if c.shift == 0 {
		return n
	}
	pieces := strings.Split(string(n), `"`)
	for i := 0; i < len(pieces); i += 2 {
		parts := strings.Split(pieces[i], "!")
		for j, part := range parts[1:] {
			rest := strings.TrimLeft(part, "0123456789")
			if number, err := strconv.ParseUint(part[:len(part)-len(rest)], 10, 32); err == nil {
				parts[1+j] = strconv.FormatUint(number+uint64(c.shift), 10) + rest
			}
		}
		pieces[i] = strings.Join(parts, "!")
	}
	return Node(strings.Join(pieces, `"`))
}
