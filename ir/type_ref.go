package ir

import "iter"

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
	TokenKind
	TargetKind // X86MMX, X86AMX, or one from [Module.TargetType]
)

// String returns the kind's name in lower case.
func (k TypeKind) String() string {
	return spelling(k, "void", "integer", "float", "pointer", "array", "vector", "struct", "function", "label",
		"metadata", "token", "target")
}

// TypeRef is a type with its module. Two from one module are equal if their types are.
type TypeRef struct {
	Type
	module *Module
}

// TypeRef returns one of the module's types in the form that can be inspected.
func (m *Module) TypeRef(t Type) TypeRef { return TypeRef{t, m} }

var (
	noParts      compositeType
	byteElements = []Type{I8}
)

func (t TypeRef) parts() *compositeType {
	if t.isComposite() {
		return t.module.composite(t.Type)
	}
	return &noParts
}

// Kind returns the sort of type that t is.
func (t TypeRef) Kind() TypeKind {
	switch {
	case t.IsInt():
		return IntegerKind
	case t.IsPointer():
		return PointerKind
	case t.IsFloat():
		return FloatKind
	case t.isBytes():
		return ArrayKind
	case t.isComposite():
		return t.parts().kind
	}
	return [...]TypeKind{
		Label: LabelKind, MetadataType: MetadataKind, Token: TokenKind, X86MMX: TargetKind, X86AMX: TargetKind,
	}[t.Type]
}

// Name returns the name of a named structure or of a target's type, or "".
func (t TypeRef) Name() string { return t.parts().name }

// Len returns the length of an array or vector, or the number of Elements of any other type.
func (t TypeRef) Len() int64 {
	parts := t.parts()
	switch {
	case t.isBytes():
		return int64(t.Type &^ bytesTag)
	case parts.kind == ArrayKind || parts.kind == VectorKind:
		return parts.length
	}
	return int64(len(parts.elems))
}

// IsNamed reports whether t is a structure that is known by its name or number, and not by its fields.
func (t TypeRef) IsNamed() bool { return t.parts().identified }

// IsOpaque reports whether t is a named structure that has no body.
func (t TypeRef) IsOpaque() bool { return t.parts().opaque }

// IsPacked reports whether t is a structure without padding.
func (t TypeRef) IsPacked() bool { return t.parts().packed }

// IsVariadic reports whether t is a function type that ends in an ellipsis.
func (t TypeRef) IsVariadic() bool { return t.parts().variadic }

// IsScalable reports whether t is a vector whose length is a multiple of Len.
func (t TypeRef) IsScalable() bool { return t.parts().scalable }

// Elements yields the one element type of an array or vector, the fields of a structure,
// the result and then the parameters of a function, or the types among a target type's parameters.
func (t TypeRef) Elements() iter.Seq[TypeRef] { return mapped(t.Types(), t.module.TypeRef) }

// Types returns the numbers of the Elements. The slice must not be changed.
func (t TypeRef) Types() []Type {
	if t.isBytes() {
		return byteElements
	}
	return t.parts().elems
}

// Numbers returns the integers among a target type's parameters. The slice must not be changed.
func (t TypeRef) Numbers() []uint32 { return t.parts().numbers }

// Element returns the type at an index of an array, vector or structure, or void if a structure has no such field.
func (t TypeRef) Element(index int64) TypeRef {
	switch kind, elems := t.Kind(), t.Types(); {
	case kind == ArrayKind || kind == VectorKind:
		return TypeRef{elems[0], t.module}
	case kind == StructKind && uint64(index) < uint64(len(elems)):
		return TypeRef{elems[index], t.module}
	}
	return TypeRef{Void, t.module}
}

// Result returns the result of a function type.
func (t TypeRef) Result() TypeRef {
	if !t.IsFunction() {
		return TypeRef{Void, t.module}
	}
	return TypeRef{t.parts().elems[0], t.module}
}

// Params returns the parameters of a function type. The slice must not be changed.
func (t TypeRef) Params() []Type {
	if !t.IsFunction() {
		return nil
	}
	return t.parts().elems[1:]
}

// IsSized reports whether values of t can lie in memory.
func (t TypeRef) IsSized() bool { return t.layout().sized }

// Size returns the distance in bytes between neighbours in an array of t, or 0 if t has no size.
// That of a scalable vector is its least.
func (t TypeRef) Size() int64 { return t.layout().size }

// SizeInBits returns how many bits of t hold its value, such as 1 for an i1 and 80 for an x86_fp80.
func (t TypeRef) SizeInBits() int64 { return t.layout().bits }

// StoreSize returns how many bytes a store of t may write.
func (t TypeRef) StoreSize() int64 { return (t.layout().bits + 7) / 8 }

// Align returns the alignment in bytes of t in its source language. That is ABIAlign,
// unless t is a structure with a declared alignment, or an array of one.
func (t TypeRef) Align() int64 {
	inner := t
	for inner.Kind() == ArrayKind {
		inner = inner.Element(0)
	}
	if declared := inner.parts().declaredAlign; declared != 0 {
		return declared
	}
	return t.ABIAlign()
}

// ABIAlign returns the alignment in bytes that the module's data layout gives t.
func (t TypeRef) ABIAlign() int64 { return t.layout().align }

// PreferredAlign returns the alignment that LLVM gives a variable of type t that states none.
func (t TypeRef) PreferredAlign() int64 { return t.layout().preferred }

// Offset returns the distance in bytes from the start of an array, vector or structure to one of its elements.
func (t TypeRef) Offset(index int64) int64 {
	if t.Kind() != StructKind {
		return index * t.Element(0).Size()
	}
	if offsets := t.layout().offsets; uint64(index) < uint64(len(offsets)) {
		return offsets[index]
	}
	return 0
}

// String returns the type as LLVM spells it, and for a named structure its definition.
func (t TypeRef) String() string {
	if t.IsNamed() {
		return string(t.module.appendStructDefinition(nil, t.parts()))
	}
	return t.module.typeText(t.Type)
}
