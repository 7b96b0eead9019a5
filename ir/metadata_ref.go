package ir

import "iter"

// MetadataRef is metadata with its module. The zero MetadataRef is null, which has no fields and no elements.
type MetadataRef struct {
	Metadata
	module *Module
}

// MetadataRef returns some of the module's metadata in the form that can be inspected.
func (m *Module) MetadataRef(md Metadata) MetadataRef {
	if md == 0 {
		return MetadataRef{}
	}
	return MetadataRef{md, m}
}

var noNode node

func (r MetadataRef) stored() *node {
	if !r.IsNode() {
		return &noNode
	}
	return r.module.node(r.Metadata)
}

// Exists reports whether r is not null.
func (r MetadataRef) Exists() bool { return r.Metadata != 0 }

// Kind returns the kind of a node, or NoNode.
func (r MetadataRef) Kind() NodeKind { return r.stored().kind }

// IsDistinct reports whether r is a node that LLVM merges with no other.
func (r MetadataRef) IsDistinct() bool { return r.stored().distinct }

// AsString returns the text of a string, or "".
func (r MetadataRef) AsString() string {
	if !r.IsString() {
		return ""
	}
	return r.module.Text(Text(r.Index()))
}

// AsConstant returns the constant that r wraps, or no value.
func (r MetadataRef) AsConstant() ValueRef {
	if !r.IsConstant() {
		return ValueRef{}
	}
	return r.module.ValueRef(*r.module.nodeValues.at(r.Index()))
}

// AsLocation returns what a DILocation says.
func (r MetadataRef) AsLocation() (Location, bool) {
	var l Location
	if r.Kind() != DILocation {
		return l, false
	}
	for _, operand := range r.stored().operands {
		switch operand.field {
		case FieldLine:
			l.Line = uint32(operand.value)
		case FieldColumn:
			l.Column = uint16(operand.value)
		case FieldScope:
			l.Scope = Metadata(operand.value)
		case FieldInlinedAt:
			l.InlinedAt = Metadata(operand.value)
		case FieldIsImplicitCode:
			l.Implicit = operand.value != 0
		case FieldAtomGroup:
			l.AtomGroup = operand.value
		case FieldAtomRank:
			l.AtomRank = uint8(operand.value)
		}
	}
	return l, true
}

// Len returns the number of a Tuple's elements, or 0.
func (r MetadataRef) Len() int {
	if r.Kind() != Tuple {
		return 0
	}
	return len(r.stored().operands)
}

// Element returns one of a Tuple's elements, or null if it has no such.
func (r MetadataRef) Element(i int) MetadataRef {
	if i < 0 || i >= r.Len() {
		return MetadataRef{}
	}
	return r.module.MetadataRef(Metadata(r.stored().operands[i].value))
}

// Elements yields a Tuple's elements.
func (r MetadataRef) Elements() iter.Seq[MetadataRef] { return counted(r.Len(), r.Element) }

// Numbers yields the operators and arguments of a DIExpression.
func (r MetadataRef) Numbers() iter.Seq[uint64] {
	var operands []nodeOperand
	if r.Kind() == DIExpression {
		operands = r.stored().operands
	}
	return mapped(operands, func(operand nodeOperand) uint64 { return operand.value })
}

// References yields all the nodes, strings and constants that a node of any kind refers to.
func (r MetadataRef) References() iter.Seq[MetadataRef] {
	return func(yield func(MetadataRef) bool) {
		for _, operand := range r.stored().operands {
			if operand.isMetadata && operand.value != 0 && !yield(MetadataRef{Metadata(operand.value), r.module}) {
				return
			}
		}
	}
}

func (r MetadataRef) operand(field Field) (nodeOperand, bool) {
	for _, operand := range r.stored().operands {
		if operand.field == field {
			return operand, true
		}
	}
	return nodeOperand{}, false
}

// Has reports whether a field differs from its default, or is Optional and has been set.
func (r MetadataRef) Has(field Field) bool {
	_, found := r.operand(field)
	return found
}

// Node returns the metadata in a field, which for text is a string. It is null if the field holds a number or nothing.
func (r MetadataRef) Node(field Field) MetadataRef {
	if operand, _ := r.operand(field); operand.isMetadata {
		return r.module.MetadataRef(Metadata(operand.value))
	}
	return MetadataRef{}
}

// Text returns the text in a field.
func (r MetadataRef) Text(field Field) string { return r.Node(field).AsString() }

// Int returns the number in a field, or its default. One that is unsigned is given by its bits.
func (r MetadataRef) Int(field Field) int64 {
	if operand, found := r.operand(field); found && !operand.isMetadata {
		return int64(operand.value)
	}
	if position := r.Kind().position(field); position >= 0 {
		return int64(schemas[r.Kind()].Fields[position].Default)
	}
	return 0
}

// Bool returns a field that is true or false.
func (r MetadataRef) Bool(field Field) bool { return r.Int(field) != 0 }

// Tag returns FieldTag.
func (r MetadataRef) Tag() Tag { return Tag(r.Int(FieldTag)) }

// Flags returns FieldFlags.
func (r MetadataRef) Flags() DebugFlags { return DebugFlags(r.Int(FieldFlags)) }

// Describe starts a node that has all that r has, so that some fields can be changed.
func (r MetadataRef) Describe() *Description {
	d := r.module.Describe(r.Kind())
	for _, operand := range r.stored().operands {
		d.append(operand)
	}
	return d
}
