package ir

// Function is the body of a function.
type Function struct {
	Global      *Global
	Personality *Global
	Subprogram  Metadata     // its description for a debugger
	Nodes       []Definition // that are printed with it

	instructions []instruction
	allocas      []uint32 // the instructions that belong at the entry
	operands     []Value
	blocks       []blockState

	// The tables that values and instructions refer to by index.
	globals    []*Global
	constants  []Constant
	signatures []*Signature
	locations  []Location
	tags       []AliasTag

	outline func() *outline // set once the body is kept; made on first use
}

// Value is an operand. The zero Value is no value.
type Value struct {
	Type Type
	ref  uint32 // a valueKind, and above it an index or a small integer
}

type valueKind uint32

const (
	noValue valueKind = iota
	resultValue
	paramValue
	blockValue
	smallInteger
	globalValue
	constantValue
	undefValue

	kindBits = 3
)

func makeValue(t Type, kind valueKind, index int) Value {
	return Value{t, uint32(index)<<kindBits | uint32(kind)}
}

func (v Value) kind() valueKind { return valueKind(v.ref & (1<<kindBits - 1)) }
func (v Value) index() uint32   { return v.ref >> kindBits }

// Exists reports whether v is a value at all.
func (v Value) Exists() bool { return v.ref != 0 }

// SmallInt returns the number that v is, if it is a small integer constant.
func (v Value) SmallInt() (int64, bool) {
	return int64(int32(v.ref) >> kindBits), v.kind() == smallInteger
}

// Undef returns an arbitrary value of a type.
func Undef(t Type) Value { return makeValue(t, undefValue, 0) }

// Zero returns the value of any type that has no bit set.
func Zero(t Type) Value { return makeValue(t, smallInteger, 0) }

// Block is a basic block of the function being built. Block 0 is the entry.
type Block uint32

type blockState struct {
	label      int32 // one more than the number in its name, if its address may be taken
	referenced bool
	placed     bool
}
