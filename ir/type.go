package ir

import (
	"slices"
	"strconv"
)

// Type is an LLVM type. Equal types have equal numbers. Integers and arrays of
// bytes are encoded in the number; other derived types are interned in the Module.
type Type uint32

const (
	Void Type = iota
	Ptr
	Half
	Float
	Double
	X86FP80
	FP128
	Label
	MetadataType

	firstComposite
	intTag   Type = 1 << 30
	bytesTag Type = 1 << 31

	I1  = intTag | 1
	I8  = intTag | 8
	I16 = intTag | 16
	I32 = intTag | 32
	I64 = intTag | 64
)

type compositeType struct {
	kind             TypeKind
	text             string
	name             string // of a named structure
	elems            []Type
	length           int64 // of an array or vector
	packed, variadic bool
	size, align      int64 // of a structure
}

// Int returns the integer type of a width.
func Int(bits int64) Type { return intTag | Type(bits) }

// IsInt reports whether t is a scalar integer type.
func (t Type) IsInt() bool { return t&(intTag|bytesTag) == intTag }

func (t Type) isComposite() bool { return t >= firstComposite && t < intTag }

// IsFloat reports whether t is a scalar floating-point type.
func (t Type) IsFloat() bool { return t >= Half && t <= FP128 }

// Bits returns the width of a scalar integer or floating-point type.
func (t Type) Bits() int64 {
	if t.IsFloat() {
		return [...]int64{Half: 16, Float: 32, Double: 64, X86FP80: 80, FP128: 128}[t]
	}
	return int64(t &^ intTag)
}

// Mangled spells a scalar type as the name of an overloaded intrinsic does.
func (t Type) Mangled() string {
	switch {
	case t == Ptr:
		return "p0"
	case t.IsFloat():
		return "f" + strconv.FormatInt(t.Bits(), 10)
	}
	return "i" + strconv.FormatInt(t.Bits(), 10)
}

// Array returns an array type.
func (m *Module) Array(length int64, elem Type) Type {
	if elem == I8 && length < int64(bytesTag) {
		return bytesTag | Type(length)
	}
	return m.sequence('[', ']', compositeType{kind: ArrayKind, elems: []Type{elem}, length: length})
}

// Vector returns a vector type.
func (m *Module) Vector(length int64, elem Type) Type {
	return m.sequence('<', '>', compositeType{kind: VectorKind, elems: []Type{elem}, length: length})
}

func (m *Module) sequence(open, end byte, t compositeType) Type {
	text := append(strconv.AppendInt([]byte{open}, t.length, 10), " x "...)
	t.text = string(append(m.appendType(text, t.elems[0]), end))
	return m.intern(t)
}

// Struct returns a literal structure type.
func (m *Module) Struct(fields ...Type) Type { return m.intern(m.structure(fields, false)) }

// PackedStruct returns a literal structure type that has no padding.
func (m *Module) PackedStruct(fields ...Type) Type { return m.intern(m.structure(fields, true)) }

func (m *Module) structure(fields []Type, packed bool) compositeType {
	p := Printer{Module: m}
	p.keyword(packed, "<").text("{ ")
	for i, field := range fields {
		p.comma(i).typ(field)
	}
	p.text(" }").keyword(packed, ">")
	t := compositeType{kind: StructKind, text: string(p.Buffer), elems: slices.Clone(fields), packed: packed}
	m.layOut(&t)
	return t
}

// NamedStruct adds a packed structure to those that StructTypes lists. It describes memory for
// a reader and is not printed, so no instruction may use it. If another has the name, it gets a suffix.
func (m *Module) NamedStruct(name string, fields ...Type) Type {
	t := m.structure(fields, true)
	key := [2]string{name, t.text}
	if known, ok := m.structs.byContent[key]; ok {
		return known
	}
	if m.structs.byContent == nil {
		m.structs.byContent, m.structs.byName = map[[2]string]Type{}, map[string]Type{}
	}
	t.name = m.structs.namer.fresh(name, func(name string) bool { return m.structs.byName[name] != Void })
	t.text = string(appendName([]byte{'%'}, t.name))
	named := m.intern(t)
	m.structs.byContent[key], m.structs.byName[t.name] = named, named
	m.structs.list = append(m.structs.list, namedStruct{name, named})
	return named
}

type structTable struct {
	list      []namedStruct
	byContent map[[2]string]Type
	byName    map[string]Type
	namer     namer
}

type namedStruct struct {
	wanted string // the name without a suffix
	typ    Type
}

// A namer remembers the last suffix that it gave each name.
type namer map[string]int

// fresh returns name, with a numeric suffix if it is taken.
func (n *namer) fresh(name string, taken func(string) bool) string {
	result := name
	for taken(result) {
		if *n == nil {
			*n = namer{}
		}
		(*n)[name]++
		result = name + "." + strconv.Itoa((*n)[name])
	}
	return result
}

func (m *Module) intern(t compositeType) Type {
	m.typeLock.Lock()
	defer m.typeLock.Unlock()
	if known, ok := m.typeIndex[t.text]; ok {
		return known
	}
	var table []compositeType
	if m.typeIndex == nil {
		m.typeIndex = map[string]Type{}
	} else {
		table = *m.types.Load()
	}
	m.typeIndex[t.text] = firstComposite + Type(len(table))
	table = append(table, t)
	m.types.Store(&table)
	return m.typeIndex[t.text]
}

func (m *Module) composite(t Type) *compositeType { return &(*m.types.Load())[t-firstComposite] }

// Lanes returns the length and element of a vector type, or 0 and t for any other type.
func (m *Module) Lanes(t Type) (int64, Type) {
	if t.isComposite() {
		if vector := m.composite(t); vector.kind == VectorKind {
			return vector.length, vector.elems[0]
		}
	}
	return 0, t
}

func (m *Module) appendType(b []byte, t Type) []byte {
	switch {
	case t == Ptr:
		return append(b, "ptr"...)
	case t == I32:
		return append(b, "i32"...)
	case t == I64:
		return append(b, "i64"...)
	case t >= bytesTag:
		return append(appendNumber(append(b, '['), uint32(t&^bytesTag)), " x i8]"...)
	case t >= intTag:
		return appendNumber(append(b, 'i'), uint32(t&^intTag))
	case t >= firstComposite:
		return append(b, m.composite(t).text...)
	}
	return append(b, [...]string{"void", "ptr", "half", "float", "double", "x86_fp80", "fp128", "label", "metadata"}[t]...)
}
