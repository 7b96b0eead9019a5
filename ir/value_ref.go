package ir

import (
	"iter"
	"math"
	"math/big"
	"slices"
)

// ValueKind is the sort of a value.
type ValueKind uint8

const (
	InvalidValue ValueKind = iota // of the zero ValueRef
	ArgumentValue
	BlockValue
	InstructionValue
	InlineAsmValue
	MetadataValue

	// The rest are constants.
	FunctionValue
	VariableValue
	AliasValue
	IntegerValue
	FloatValue
	NullValue
	ZeroValue // an aggregate or vector with no bit set
	ArrayValue
	VectorValue
	StructValue
	ExpressionValue // an operation on constants, or the address of a label; see [ValueRef.Form]
	UndefValue
	PoisonValue
)

// String returns the kind's name in lower case.
func (k ValueKind) String() string {
	return spelling(k, "invalid", "argument", "block", "instruction", "inline asm", "metadata", "function", "variable",
		"alias", "integer", "float", "null", "zero", "array", "vector", "struct", "expression", "undef", "poison")
}

// ValueRef is an operand, an argument or a constant, with its owner.
type ValueRef struct {
	Value
	module   *Module
	function *Function // only of a local value
}

// ValueRef returns one of the module's constants in the form that can be inspected.
func (m *Module) ValueRef(v Value) ValueRef {
	if !v.Exists() {
		return ValueRef{}
	}
	return ValueRef{Value: v, module: m}
}

// ValueRef returns an operand of the function in the form that can be inspected.
func (f *Function) ValueRef(v Value) ValueRef {
	if v.IsLocal() {
		return ValueRef{v, f.module, f}
	}
	return f.module.ValueRef(v)
}

func (v ValueRef) constant() *constant { return v.module.constant(v.Value) }

// Kind returns the sort of value that v is.
func (v ValueRef) Kind() ValueKind {
	switch v.Class() {
	case ResultClass:
		if v.Value.Type == MetadataType {
			return MetadataValue
		}
		return InstructionValue
	case ArgumentClass:
		return ArgumentValue
	case BlockClass:
		return BlockValue
	case MetadataClass:
		return MetadataValue
	case ImmediateClass:
		return scalarKind(v.Value.Type)
	case GlobalClass:
		return v.module.globalOf(v.Value).kind()
	case ConstantClass:
		return v.constantKind()
	case UndefClass:
		return UndefValue
	case PoisonClass:
		return PoisonValue
	}
	return InvalidValue
}

func (v ValueRef) constantKind() ValueKind {
	switch v.Form() {
	case NumberForm:
		return scalarKind(v.Value.Type)
	case AsmForm:
		return InlineAsmValue
	case ExpressionForm, BlockAddressForm, EquivalentForm, NoCFIForm:
		return ExpressionValue
	}
	switch v.Type().Kind() {
	case StructKind:
		return StructValue
	case VectorKind:
		return VectorValue
	}
	return ArrayValue
}

func scalarKind(t Type) ValueKind {
	switch {
	case t.IsInt():
		return IntegerValue
	case t.IsFloat():
		return FloatValue
	case t.IsPointer():
		return NullValue
	}
	return ZeroValue
}

func (g *Global) kind() ValueKind {
	switch {
	case g.IsFunction():
		return FunctionValue
	case g.IsVariable():
		return VariableValue
	}
	return AliasValue
}

// Form returns how a constant was made.
func (v ValueRef) Form() Form { return v.constant().form }

// IsConstant reports whether v is known before the program runs.
func (v ValueRef) IsConstant() bool { return v.Kind() >= FunctionValue }

// Module returns the module that owns v.
func (v ValueRef) Module() *Module { return v.module }

// Type returns v's type.
func (v ValueRef) Type() TypeRef { return v.module.TypeRef(v.Value.Type) }

// Global returns the global that v is the address of, or points into, with the offset in bytes.
// It sees through a conversion to an integer. For any other value it returns nil.
func (v ValueRef) Global() (g *Global, offset int64) {
	for v.Class() != GlobalClass {
		c := v.constant()
		switch c.opcode {
		case GetElementPtr:
			step, isConstant := v.module.ConstantOffset(c.source, c.operands[1:])
			if !isConstant {
				return nil, 0
			}
			offset += step
		case PtrToInt, PtrToAddr, BitCast, AddrSpaceCast:
		default:
			return nil, 0
		}
		v.Value = c.operands[0]
	}
	return v.module.globalOf(v.Value), offset
}

// ConstantOffset returns how many bytes a getelementptr adds, if all its indexes are integer constants.
func (m *Module) ConstantOffset(elem Type, indexes []Value) (offset int64, isConstant bool) {
	t := m.TypeRef(elem)
	for i, index := range indexes {
		n, ok := m.ValueRef(index).Int64()
		switch {
		case !ok || t.IsScalable():
			return 0, false
		case i == 0:
			offset = n * t.Size()
		default:
			offset += t.Offset(n)
			t = t.Element(n)
		}
	}
	return offset, true
}

// Instruction returns the instruction that v is the result of.
func (v ValueRef) Instruction() (Instruction, bool) {
	if v.Class() != ResultClass {
		return Instruction{}, false
	}
	return Instruction{v.function, v.Index()}, true
}

// Block returns the basic block that v names.
func (v ValueRef) Block() (BasicBlock, bool) {
	if v.Class() != BlockClass {
		return BasicBlock{}, false
	}
	return BasicBlock{Block(v.Index()), v.function}, true
}

// Metadata returns the metadata that v is, or null.
func (v ValueRef) Metadata() MetadataRef {
	if v.Class() != MetadataClass {
		return MetadataRef{}
	}
	return v.module.MetadataRef(Metadata(v.Index()))
}

// Attributes yields the attributes of an argument, as LLVM spells them. [Global.Attributes] has them as data.
func (v ValueRef) Attributes() iter.Seq[string] {
	if v.Class() != ArgumentClass {
		return slices.Values([]string(nil))
	}
	m := v.module
	return m.spellings(m.AttributesAt(v.function.Global.Attributes, ParamPlace(int(v.Index()))))
}

// Bits returns the encoding of an integer or floating-point constant, as far as its low 128 bits.
func (v ValueRef) Bits() (low, high uint64) {
	if n, isSmall := v.SmallInt(); isSmall {
		return cutBits(uint64(n), uint64(n>>63), v.Value.Type.Bits())
	}
	switch c := v.constant(); {
	case c.form != NumberForm:
		return 0, 0
	case c.bytes != nil:
		return dataBits(c.bytes, 16, 0)
	default:
		return c.low, c.high
	}
}

// Int64 returns the value of an integer constant, read as signed, if it fits. True is -1.
func (v ValueRef) Int64() (int64, bool) {
	t := v.Value.Type
	if n, isSmall := v.SmallInt(); isSmall || !t.IsInt() || v.Form() != NumberForm {
		return n, isSmall && t.IsInt()
	}
	if unused := 64 - t.Bits(); unused >= 0 {
		return int64(v.constant().low) << unused >> unused, true
	}
	n := v.Int()
	return n.Int64(), n.IsInt64()
}

// Int returns the value of an integer constant, read as signed unless it is an i1. For any other value it returns nil.
func (v ValueRef) Int() *big.Int {
	t := v.Value.Type
	if v.Kind() != IntegerValue {
		return nil
	}
	if n, isSmall := v.SmallInt(); isSmall && t == I1 {
		return big.NewInt(-n)
	} else if isSmall {
		return big.NewInt(n)
	}
	c, n := v.constant(), new(big.Int)
	if c.bytes == nil {
		n.Lsh(n.SetUint64(c.high), 64)
		return signed(n.Or(n, new(big.Int).SetUint64(c.low)), t.Bits())
	}
	data := slices.Clone(c.bytes)
	slices.Reverse(data)
	return signed(n.SetBytes(data), 8*int64(len(data)))
}

// Float returns the value of a floating-point constant, rounded to a float64.
func (v ValueRef) Float() (float64, bool) {
	if v.Kind() != FloatValue {
		return 0, false
	}
	switch low, high := v.Bits(); v.Value.Type {
	case Half:
		return decodeFloat(low>>15, low>>10&0x1F, low<<54, 5), true
	case BFloat:
		return float64(math.Float32frombits(uint32(low << 16))), true
	case Float:
		return float64(math.Float32frombits(uint32(low))), true
	case Double:
		return math.Float64frombits(low), true
	case X86FP80:
		return decodeFloat(high>>15, high&0x7FFF, low<<1, 15), true
	case FP128:
		return decodeFloat(high>>63, high>>48&0x7FFF, high<<16|low>>48|min(low<<16, 1), 15), true
	default:
		return math.Float64frombits(low) + math.Float64frombits(high), true
	}
}

// decodeFloat takes the fields of a binary format, with the fraction at the top of its word.
func decodeFloat(sign, exponent, fraction uint64, exponentBits int) (value float64) {
	// The bit that the shift loses still decides a tie.
	significand, bias := min(exponent, 1)<<63|fraction>>1|fraction&1, 1<<(exponentBits-1)-1
	switch {
	case exponent != 1<<exponentBits-1:
		exact := new(big.Float).SetUint64(significand)
		value, _ = exact.SetMantExp(exact, max(int(exponent), 1)-bias-63).Float64()
	case fraction == 0:
		value = math.Inf(1)
	default:
		value = math.NaN()
	}
	return math.Copysign(value, -float64(sign&1)+0.5)
}

// Bytes returns the memory of an array or vector of numbers, such as a string, or nil. It must not be changed.
func (v ValueRef) Bytes() []byte {
	if c := v.constant(); c.form == DataForm {
		return c.bytes
	}
	return nil
}

// Elements yields the parts of an ArrayValue, VectorValue or StructValue.
func (v ValueRef) Elements() iter.Seq[ValueRef] {
	m, c := v.module, v.constant()
	switch c.form {
	case DataForm:
		elem := v.Type().Element(0).Type
		stride := DataStride(elem)
		return counted(len(c.bytes)/stride, func(i int) ValueRef {
			low, high := dataBits(c.bytes, stride, i)
			return m.ValueRef(m.Number(elem, low, high))
		})
	case RepeatForm, SplatForm:
		return counted(int(v.Type().Len()), func(int) ValueRef { return m.ValueRef(c.operands[0]) })
	case AggregateForm:
		return v.Operands()
	}
	return mapped(nil, m.ValueRef)
}

// Operands yields what a constant was made from: an expression's operands, an aggregate's elements,
// the one element that is repeated, or the function that an address is taken from.
func (v ValueRef) Operands() iter.Seq[ValueRef] { return mapped(v.Values(), v.module.ValueRef) }

// Values returns the numbers of the Operands. The slice must not be changed.
func (v ValueRef) Values() []Value { return v.constant().operands }

// Operation returns what a constant of ExpressionForm does.
func (v ValueRef) Operation() Operation {
	c := v.constant()
	return Operation{Opcode: c.opcode, Type: c.typ, Flags: c.flags, Predicate: c.predicate, ElementType: c.source}
}

// BlockAddress returns the function and the label that v is the address of, or nil. See [Function.LabelledBlock].
func (v ValueRef) BlockAddress() (function *Global, label uint32) {
	if c := v.constant(); c.form == BlockAddressForm {
		return v.module.globalOf(c.operands[0]), uint32(c.low)
	}
	return nil, 0
}

// InlineAsm returns the assembly that v is.
func (v ValueRef) InlineAsm() (InlineAsm, bool) {
	c := v.constant()
	if c.form != AsmForm {
		return InlineAsm{}, false
	}
	return InlineAsm{v.module.Text(Text(c.low >> 32)), v.module.Text(Text(c.low)), AsmFlags(c.high)}, true
}
