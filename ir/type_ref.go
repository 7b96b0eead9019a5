package ir

import (
	"iter"
	"math/bits"
)

// TypeKind is the sort of a type.
type TypeKind uint8

const (
	VoidKind TypeKind = iota
	IntegerKind
	FloatKind
	PointerKind
	ArrayKind
	VectorKind
	StructKind
	FunctionKind
	LabelKind
	MetadataKind
)

// String returns the kind's name in lower case.
func (k TypeKind) String() string {
	return [...]string{"void", "integer", "float", "pointer", "array", "vector", "struct", "function", "label", "metadata"}[k]
}

// TypeRef is a type with its module. Two from one module are equal if their types are.
type TypeRef struct {
	Type
	module *Module
}

// TypeRef returns one of the module's types in the form that can be inspected.
func (m *Module) TypeRef(t Type) TypeRef { return TypeRef{t, m} }

func (t TypeRef) parts() compositeType {
	switch {
	case t.isComposite():
		return *t.module.composite(t.Type)
	case t.Type >= bytesTag:
		return compositeType{kind: ArrayKind, elems: []Type{I8}, length: int64(t.Type &^ bytesTag)}
	case t.IsInt():
		return compositeType{kind: IntegerKind}
	case t.IsFloat():
		return compositeType{kind: FloatKind}
	}
	return compositeType{kind: [...]TypeKind{Ptr: PointerKind, Label: LabelKind, MetadataType: MetadataKind}[t.Type]}
}

// Kind returns the sort of type that t is.
func (t TypeRef) Kind() TypeKind { return t.parts().kind }

// Name returns the name of a named structure, or "".
func (t TypeRef) Name() string { return t.parts().name }

// Len returns the length of an array or vector, or the number of Elements of any other type.
func (t TypeRef) Len() int64 {
	parts := t.parts()
	if parts.kind == ArrayKind || parts.kind == VectorKind {
		return parts.length
	}
	return int64(len(parts.elems))
}

// IsPacked reports whether t is a structure without padding.
func (t TypeRef) IsPacked() bool { return t.parts().packed }

// IsVariadic reports whether t is a function type that ends in an ellipsis.
func (t TypeRef) IsVariadic() bool { return t.parts().variadic }

// Elements yields the one element type of an array or vector, the fields of a
// structure, or the result and then the parameters of a function.
func (t TypeRef) Elements() iter.Seq[TypeRef] { return mapped(t.parts().elems, t.module.TypeRef) }

// Size returns the distance in bytes between neighbours in an array of t, or 0 if t has no size.
func (t TypeRef) Size() int64 {
	size, _ := t.layout()
	return size
}

// Align returns the alignment in bytes that LLVM gives t.
func (t TypeRef) Align() int64 {
	_, align := t.layout()
	return align
}

// layout has the rules that the data layouts of all of minicc's targets share.
func (t TypeRef) layout() (size, align int64) {
	const pointerSize, greatestScalarAlign = 8, 16
	parts := t.parts()
	switch parts.kind {
	case PointerKind:
		return pointerSize, pointerSize
	case IntegerKind, FloatKind:
		align = min(powerOfTwoBytes(t.Bits()), greatestScalarAlign)
		return roundUp((t.Bits()+7)/8, align), align
	case VectorKind:
		laneBits := int64(8 * pointerSize)
		if parts.elems[0] != Ptr {
			laneBits = parts.elems[0].Bits()
		}
		size = powerOfTwoBytes(parts.length * laneBits)
		return size, size
	case ArrayKind:
		size, align = t.module.TypeRef(parts.elems[0]).layout()
		return size * parts.length, align
	case StructKind:
		return parts.size, parts.align
	}
	return 0, 1
}

// layOut gives a structure its size once, since one that nests others would take exponential time to walk.
func (m *Module) layOut(t *compositeType) {
	t.align = 1
	for _, field := range t.elems {
		size, align := m.TypeRef(field).layout()
		if t.packed {
			align = 1
		}
		t.size, t.align = roundUp(t.size, align)+size, max(t.align, align)
	}
	t.size = roundUp(t.size, t.align)
}

func powerOfTwoBytes(bitCount int64) int64 { return 1 << bits.Len64(uint64(max(bitCount-1, 0)/8)) }

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) / multiple * multiple }

// String returns the type as LLVM spells it, and for a named structure its definition.
func (t TypeRef) String() string {
	text := string(t.module.appendType(nil, t.Type))
	if parts := t.parts(); parts.name != "" {
		return text + " = type " + t.module.structure(parts.elems, parts.packed).text
	}
	return text
}

func (m *Module) functionType(s *Signature) Type {
	t := compositeType{kind: FunctionKind, elems: []Type{s.Result.Type}, variadic: s.Variadic}
	for _, param := range s.Params[:s.Fixed] {
		t.elems = append(t.elems, param.Type)
	}
	p := Printer{Module: m}
	t.text = string(p.typ(s.Result.Type).text(" ").parameterTypes(s).Buffer)
	return m.intern(t)
}

// typeOf makes the type that a constant prints.
func (m *Module) typeOf(c Constant) Type {
	switch c := c.(type) {
	case *Number:
		return c.Type
	case *Zeros:
		return c.Type
	case *GlobalAddress:
		return c.Type
	case *BlockAddress:
		return c.Type
	case *Data:
		if c.IsVector {
			return m.Vector(int64(c.count()), c.Elem)
		}
		return m.Array(int64(c.count()), c.Elem)
	case *Record:
		fields := make([]Type, len(c.Fields))
		for i, field := range c.Fields {
			fields[i] = m.typeOf(field)
		}
		return m.intern(m.structure(fields, !c.Natural))
	case *List:
		return m.Array(int64(len(c.Elems)), m.typeOf(c.Elems[0]))
	case *Repeat:
		return m.Array(c.Count, m.typeOf(c.Elem))
	case Node:
		return MetadataType
	}
	return Ptr
}
