package ir

// Value is an operand: a constant of its module, or a result, argument or block of its function.
// The zero Value is no value.
type Value struct {
	Type Type
	ref  uint32 // a Class, and above it an index or a small integer
}

// Class says where a Value is stored. [ValueRef.Kind] says what it means.
type Class uint8

const (
	NoClass       Class = iota
	ResultClass         // Index is that of the instruction
	ArgumentClass       // Index is its position
	BlockClass          // Index is the Block
	MetadataClass       // Index is the Metadata

	// The rest belong to the module.
	ImmediateClass // a small integer, or the value of any type that has no bit set
	GlobalClass    // the address of a global
	ConstantClass  // any other constant, or assembly
	UndefClass
	PoisonClass

	classBits = 4
)

func makeValue(t Type, class Class, index uint32) Value {
	return Value{t, index<<classBits | uint32(class)}
}

// Class returns where v is stored.
func (v Value) Class() Class { return Class(v.ref & (1<<classBits - 1)) }

// Index returns v's place among those of its class. Places are dense, so a slice can hold what a client knows of each.
// Those of a module's values depend on the order in which goroutines made them.
func (v Value) Index() uint32 { return v.ref >> classBits }

// Exists reports whether v is a value at all.
func (v Value) Exists() bool { return v.ref != 0 }

// IsLocal reports whether v belongs to a function.
func (v Value) IsLocal() bool { return v.Class() >= ResultClass && v.Class() <= BlockClass }

// SmallInt returns the number that v is, if it is an integer of at most 28 bits or a zero of any type. True is -1.
func (v Value) SmallInt() (int64, bool) {
	return int64(int32(v.ref) >> classBits), v.Class() == ImmediateClass
}

// IsZero reports whether v is Zero of its type.
func (v Value) IsZero() bool { return v.ref == uint32(ImmediateClass) }

// Undef returns an arbitrary value of a type.
func Undef(t Type) Value { return makeValue(t, UndefClass, 0) }

// Poison returns the poison value of a type.
func Poison(t Type) Value { return makeValue(t, PoisonClass, 0) }

// Zero returns the value of any type that has no bit set.
func Zero(t Type) Value { return makeValue(t, ImmediateClass, 0) }

// Bool returns an i1.
func Bool(b bool) Value {
	if b {
		return makeValue(I1, ImmediateClass, 1<<32-1)
	}
	return Zero(I1)
}

// Block is a basic block of some function. Block 0 is the one that [Builder.Begin] makes.
type Block uint32

// Value returns b as an operand.
func (b Block) Value() Value { return makeValue(Label, BlockClass, uint32(b)) }

// Value returns md as the argument of an intrinsic or the operand of a debug record.
// A value that is passed as metadata, as in "metadata ptr %x", is not wrapped: the operand is the value itself.
func (md Metadata) Value() Value { return makeValue(MetadataType, MetadataClass, uint32(md)) }
