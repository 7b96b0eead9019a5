package ast

// InitList is a braced initializer, or any initializer of static storage that
// is not a single scalar. Braces, designators and overrides are gone: what is
// left is a value for some ranges of the object, and zero for the rest.
type InitList struct {
	Node
	Size   int64   // in bytes; more than the type's if a flexible array member is initialized
	Setup  []Expr  // temporaries for values that ranges share, each due before the first range that reads it
	Ranges []Range // sorted, and not overlapping
}

// Range gives a value to part of an object. It counts in bits, for the sake of bit-fields.
type Range struct {
	Offset, Width int64
	Value         Expr
}

// End returns the first bit after r.
func (r *Range) End() int64 { return r.Offset + r.Width }

// IsBitField reports whether r is anything but the whole bytes of its value's type.
func (r *Range) IsBitField() bool {
	switch r.Value.(type) {
	case *Data, *Repeat:
		return false
	}
	return r.Offset%8 != 0 || r.Width != r.Value.Type().Size*8
}

// Data is a run of constant numbers, as they lie in memory. Its type is that of one number.
type Data struct {
	Node
	Bytes []byte
}

// Repeat is Count copies of the same ranges, Stride bits apart. Their offsets count from the start of a copy.
type Repeat struct {
	Node
	Count, Stride int64
	Ranges        []Range
}

// IsStaticData reports whether e is in a form that can be put in an object file.
func IsStaticData(e Expr) bool {
	switch e := e.(type) {
	case *Constant, *Data, *StaticAddress, *LabelAddress:
		return true
	case *BlockLiteral:
		return len(e.Captures) == 0
	case *InitList:
		return len(e.Setup) == 0 && allStatic(e.Ranges)
	case *Repeat:
		return allStatic(e.Ranges)
	}
	return false
}

func allStatic(ranges []Range) bool {
	for i := range ranges {
		if !ranges[i].IsStatic() {
			return false
		}
	}
	return true
}

// IsStatic reports whether r can be put in an object file.
func (r *Range) IsStatic() bool {
	if r.IsBitField() {
		_, ok := r.Value.(*Constant)
		return ok
	}
	return IsStaticData(r.Value)
}
