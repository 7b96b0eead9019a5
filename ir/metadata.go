package ir

import (
	"fmt"
	"slices"
	"sync"

	"minicc/internal/slab"
)

// Metadata is a node, a string, or a constant that is wrapped as metadata. The zero Metadata is null.
// A node has no number in the text until it is written.
type Metadata uint32

// The low bits of a Metadata say which table the rest indexes.
const (
	nodeSort Metadata = 1 + iota
	stringSort
	valueSort
	sortBits = 2
)

func (md Metadata) sort() Metadata { return md & (1<<sortBits - 1) }

// Index returns md's place among the module's nodes, strings or wrapped constants, whichever it is one of.
func (md Metadata) Index() uint32 { return uint32(md >> sortBits) }

// IsNode reports whether md is a node.
func (md Metadata) IsNode() bool { return md.sort() == nodeSort }

// IsString reports whether md is a string.
func (md Metadata) IsString() bool { return md.sort() == stringSort }

// IsConstant reports whether md wraps a constant.
func (md Metadata) IsConstant() bool { return md.sort() == valueSort }

func nodeAt(index uint32) Metadata { return Metadata(index)<<sortBits | nodeSort }

type node struct {
	kind     NodeKind
	distinct bool
	operands []nodeOperand // the fields that are present, in the order of the schema; or the elements
}

type nodeOperand struct {
	field      Field
	isMetadata bool // and not a number; the text of a field is a string
	value      uint64
}

type operandPool struct {
	lock sync.Mutex
	slab slab.Slab[nodeOperand]
}

func (p *operandPool) clone(operands []nodeOperand) []nodeOperand {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.slab.Clone(operands)
}

func (m *Module) node(md Metadata) *node { return m.nodes.at(md.Index()) }

// MetadataString returns a string as metadata.
func (m *Module) MetadataString(text string) Metadata { return m.Intern(text).metadata() }

func (t Text) metadata() Metadata { return Metadata(t)<<sortBits | stringSort }

// MetadataConstant wraps a constant as metadata.
func (m *Module) MetadataConstant(v Value) Metadata {
	index := m.nodeValues.intern(hasher(0).value(v), func(w *Value) bool { return *w == v }, func(w *Value) { *w = v })
	return Metadata(index)<<sortBits | valueSort
}

// MetadataInt wraps an integer constant as metadata.
func (m *Module) MetadataInt(t Type, n int64) Metadata { return m.MetadataConstant(m.Int(t, n)) }

// Tuple returns the node that lists these elements.
func (m *Module) Tuple(elems ...Metadata) Metadata { return m.Describe(Tuple).Elements(elems...).End() }

// DebugExpression returns the DIExpression of these operators and their arguments.
func (m *Module) DebugExpression(numbers ...uint64) Metadata {
	return m.Describe(DIExpression).Numbers(numbers...).End()
}

// Reserve returns a node that can be referred to now, and that [Description.Define] must fill in before it is read.
func (m *Module) Reserve() Metadata { return m.ReserveNodes(1).At(0) }

// NodeRange is a run of reserved nodes. A client can work out the node for a thing from the thing's own number,
// so goroutines need not agree on who makes it. Those that nothing refers to need not be defined.
type NodeRange struct{ first uint32 }

// ReserveNodes reserves a run of nodes.
func (m *Module) ReserveNodes(count int) NodeRange {
	m.nodes.lock.Lock()
	defer m.nodes.lock.Unlock()
	return NodeRange{m.nodes.grow(uint32(max(count, 1)))}
}

// At returns one of the nodes.
func (r NodeRange) At(i int) Metadata { return nodeAt(r.first + uint32(i)) }

// NodeLimit returns a number that is greater than the Index of each of the module's nodes.
func (m *Module) NodeLimit() int { return int(m.nodes.len()) }

// Description is a node that is being made. Its methods set the fields, in any order, and End, Distinct or Define
// finishes it. They panic if the kind has no such field, or if the field holds something else.
type Description struct {
	module *Module
	kind   NodeKind
	count  int
	room   [12]nodeOperand // so that most nodes are made without allocating
	spill  []nodeOperand
}

// Describe starts a node of a kind.
func (m *Module) Describe(kind NodeKind) *Description { return &Description{module: m, kind: kind} }

func (d *Description) operands() []nodeOperand {
	if d.spill != nil {
		return d.spill
	}
	return d.room[:d.count]
}

func (d *Description) append(operand nodeOperand) {
	switch {
	case d.spill != nil:
		d.spill = append(d.spill, operand)
	case d.count < len(d.room):
		d.room[d.count] = operand
	default:
		d.spill = append(append(make([]nodeOperand, 0, 4*d.count), d.room[:]...), operand)
	}
	d.count++
}

// set puts a field in its place, unless it has its default.
func (d *Description) set(operand nodeOperand, suits func(Content) bool) *Description {
	position := d.kind.position(operand.field)
	if position < 0 || !suits(schemas[d.kind].Fields[position].Type) {
		panic(fmt.Sprintf("ir: %s has no field %s of that type", d.kind, operand.field))
	}
	operands := d.operands()
	at := len(operands)
	for at > 0 && d.kind.position(operands[at-1].field) >= position {
		at--
	}
	if at < len(operands) && operands[at].field == operand.field {
		d.count--
		copy(operands[at:], operands[at+1:])
		if d.spill != nil {
			d.spill = d.spill[:d.count]
		}
	}
	if schemas[d.kind].Fields[position].isImplied(operand) {
		return d
	}
	d.append(operand)
	operands = d.operands()
	copy(operands[at+1:], operands[at:])
	operands[at] = operand
	return d
}

// isImplied reports whether a node need not store an operand.
func (info *FieldInfo) isImplied(operand nodeOperand) bool {
	switch {
	case info.Type == TextField:
		return info.Presence != Optional && Metadata(operand.value) == stringSort
	case operand.isMetadata:
		return operand.value == 0
	}
	return info.Presence != Optional && operand.value == info.Default
}

func (t Content) holdsText() bool   { return t == TextField }
func (t Content) holdsNode() bool   { return t == NodeField || t >= UnsignedOrNodeField }
func (t Content) holdsNumber() bool { return t >= BoolField }

// Text sets a field that holds any text.
func (d *Description) Text(field Field, text string) *Description {
	return d.set(nodeOperand{field, true, uint64(d.module.MetadataString(text))}, Content.holdsText)
}

// Node sets a field that holds metadata.
func (d *Description) Node(field Field, md Metadata) *Description {
	return d.set(nodeOperand{field, true, uint64(md)}, Content.holdsNode)
}

// Int sets a field that holds a number. One that is unsigned is given by its bits.
func (d *Description) Int(field Field, n int64) *Description {
	return d.set(nodeOperand{field, false, uint64(n)}, Content.holdsNumber)
}

// Bool sets a field that is true or false.
func (d *Description) Bool(field Field, b bool) *Description {
	if b {
		return d.Int(field, 1)
	}
	return d.Int(field, 0)
}

// Tag sets FieldTag.
func (d *Description) Tag(tag Tag) *Description { return d.Int(FieldTag, int64(tag)) }

// Flags sets FieldFlags.
func (d *Description) Flags(flags DebugFlags) *Description { return d.Int(FieldFlags, int64(flags)) }

// Elements adds to a Tuple.
func (d *Description) Elements(elems ...Metadata) *Description {
	if d.kind != Tuple {
		panic("ir: only a tuple has elements")
	}
	for _, elem := range elems {
		d.append(nodeOperand{isMetadata: true, value: uint64(elem)})
	}
	return d
}

// Numbers adds operators and their arguments to a DIExpression.
func (d *Description) Numbers(numbers ...uint64) *Description {
	if d.kind != DIExpression {
		panic("ir: only an expression has numbers")
	}
	for _, n := range numbers {
		d.append(nodeOperand{value: n})
	}
	return d
}

// End returns the node. Descriptions that are the same give the same node.
func (d *Description) End() Metadata {
	m, operands := d.module, d.operands()
	hash := hasher(d.kind)
	for _, operand := range operands {
		hash = hash.word(operand.value<<8 ^ operand.value>>56 ^ uint64(operand.field))
	}
	equal := func(n *node) bool { return n.kind == d.kind && slices.Equal(n.operands, operands) }
	return nodeAt(m.nodes.intern(hash, equal, func(n *node) {
		*n = node{kind: d.kind, operands: m.nodeOperands.clone(operands)}
	}))
}

// Distinct returns a new node that LLVM will merge with no other.
func (d *Description) Distinct() Metadata {
	md := d.module.Reserve()
	d.Define(md, true)
	return md
}

// Define fills in a node that came from Reserve or Distinct, in place of what it held.
func (d *Description) Define(reserved Metadata, distinct bool) {
	*d.module.node(reserved) = node{d.kind, distinct, d.module.nodeOperands.clone(d.operands())}
}

// Location starts a DILocation, for what needs a location as a node.
func (m *Module) Location(l Location) *Description {
	d := m.Describe(DILocation).Int(FieldLine, int64(l.Line)).Int(FieldColumn, int64(l.Column))
	d.Node(FieldScope, l.Scope).Node(FieldInlinedAt, l.InlinedAt).Bool(FieldIsImplicitCode, l.Implicit)
	return d.Int(FieldAtomGroup, int64(l.AtomGroup)).Int(FieldAtomRank, int64(l.AtomRank))
}
