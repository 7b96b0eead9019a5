package ir

import (
	"iter"
	"math"
	"math/big"
	"strings"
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
	ExpressionValue // an address that is more than a global: with an offset, as an integer, or of a label
	UndefValue
)

// String returns the kind's name in lower case.
func (k ValueKind) String() string {
	return [...]string{"invalid", "argument", "block", "instruction", "inline asm", "metadata", "function", "variable", "alias",
		"integer", "float", "null", "zero", "array", "vector", "struct", "expression", "undef"}[k]
}

// ValueRef is an operand, an argument or a constant.
type ValueRef struct {
	module   *Module
	constant Constant // if it is nil, the value is in a function
	function *Function
	value    Value
}

func (m *Module) constantRef(c Constant) ValueRef { return ValueRef{module: m, constant: c} }

func (f *Function) ref(v Value) ValueRef {
	m := f.Global.module
	switch v.kind() {
	case globalValue:
		return f.globals[v.index()].Ref()
	case constantValue:
		return m.constantRef(f.constants[v.index()])
	case smallInteger:
		if n, _ := v.SmallInt(); n != 0 {
			return m.constantRef(&Number{Type: v.Type, Low: uint64(n), High: uint64(n >> 63)})
		}
		return m.constantRef(&Zeros{v.Type})
	}
	return ValueRef{module: m, function: f, value: v}
}

// Kind returns the sort of value that v is.
func (v ValueRef) Kind() ValueKind {
	switch c := v.constant.(type) {
	case nil:
		return [...]ValueKind{resultValue: InstructionValue, paramValue: ArgumentValue, blockValue: BlockValue, undefValue: UndefValue}[v.value.kind()]
	case *Number:
		if c.Type == Ptr && c.Low != 0 {
			return ExpressionValue
		}
		return scalarKind(c.Type)
	case *Zeros:
		return scalarKind(c.Type)
	case *GlobalAddress:
		return c.kind()
	case *BlockAddress:
		return ExpressionValue
	case *Record:
		return StructValue
	case *Data:
		if c.IsVector {
			return VectorValue
		}
	case *InlineAsm:
		return InlineAsmValue
	case Node:
		return MetadataValue
	}
	return ArrayValue
}

func scalarKind(t Type) ValueKind {
	switch {
	case t.IsInt():
		return IntegerValue
	case t.IsFloat():
		return FloatValue
	case t == Ptr:
		return NullValue
	}
	return ZeroValue
}

func (c *GlobalAddress) kind() ValueKind {
	switch {
	case c.Type != Ptr || c.Offset != 0:
		return ExpressionValue
	case c.Global.IsFunction():
		return FunctionValue
	case c.Global.IsVariable():
		return VariableValue
	}
	return AliasValue
}

// IsConstant reports whether v is known before the program runs.
func (v ValueRef) IsConstant() bool { return v.Kind() >= FunctionValue }

// Type returns v's type.
func (v ValueRef) Type() TypeRef {
	if v.constant != nil {
		return v.module.TypeRef(v.module.typeOf(v.constant))
	}
	return v.module.TypeRef(v.value.Type)
}

// Name returns what follows the @ or % in v's text, or "" if v has no name.
func (v ValueRef) Name() string {
	switch v.Kind() {
	case FunctionValue, VariableValue, AliasValue:
		return v.constant.(*GlobalAddress).Global.name
	case ArgumentValue, BlockValue, InstructionValue:
		if v.value.Type != Void {
			return string(v.function.printer().value(v.value).Buffer[1:])
		}
	}
	return ""
}

// String returns v's type and text, as an operand has them.
func (v ValueRef) String() string {
	switch {
	case v.constant != nil:
		p := Printer{Module: v.module}
		p.typedConstant(v.constant)
		return string(p.Buffer)
	case v.function == nil:
		return "<invalid>"
	}
	return string(v.function.printer().typed(v.value).Buffer)
}

// Global returns the global that v is the address of, or points into, with the offset. For any other value it returns nil.
func (v ValueRef) Global() (g *Global, offset int64) {
	if c, ok := v.constant.(*GlobalAddress); ok {
		return c.Global, c.Offset
	}
	return nil, 0
}

// Instruction returns the instruction that v is the result of.
func (v ValueRef) Instruction() (Instruction, bool) {
	return Instruction{v.function, v.value.index()}, v.value.kind() == resultValue
}

// Block returns the basic block that v names.
func (v ValueRef) Block() (BasicBlock, bool) {
	return BasicBlock{v.function, Block(v.value.index())}, v.value.kind() == blockValue
}

// Attributes yields the attributes of an argument, as LLVM spells them.
func (v ValueRef) Attributes() iter.Seq[string] {
	var text string
	if v.value.kind() == paramValue {
		p, param := Printer{Module: v.module}, &v.function.Global.Signature.Params[v.value.index()]
		text = string(p.parameterAttributes(param, "\n").Buffer)
	}
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' })
}

func (v ValueRef) number() *Number {
	switch c := v.constant.(type) {
	case *Number:
		return c
	case *Zeros:
		return &Number{Type: c.Type}
	}
	return &Number{}
}

// Int returns the value of an integer constant, read as signed unless it is an i1. For any other value it returns nil.
func (v ValueRef) Int() *big.Int {
	n := v.number()
	if !n.Type.IsInt() {
		return nil
	}
	value := big.NewInt(int64(n.Low))
	if n.Big != nil {
		value.Set(n.Big)
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(n.Type.Bits()))
	if value.Mod(value, modulus); n.Type != I1 && value.Bit(int(n.Type.Bits())-1) == 1 {
		value.Sub(value, modulus)
	}
	return value
}

// Float returns the value of a floating-point constant, rounded to a float64.
func (v ValueRef) Float() (float64, bool) {
	switch n := v.number(); n.Type {
	case Half:
		return decodeFloat(n.Low>>15, n.Low>>10&0x1F, n.Low<<54, 5), true
	case Float:
		return float64(math.Float32frombits(uint32(n.Low))), true
	case Double:
		return math.Float64frombits(n.Low), true
	case X86FP80:
		return decodeFloat(n.High>>15, n.High&0x7FFF, n.Low<<1, 15), true
	case FP128:
		return decodeFloat(n.High>>63, n.High>>48&0x7FFF, n.High<<16|n.Low>>48|min(n.Low<<16, 1), 15), true
	}
	return 0, false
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
	if c, ok := v.constant.(*Data); ok {
		return c.Bytes
	}
	return nil
}

// Elements yields the parts of an ArrayValue, VectorValue or StructValue.
func (v ValueRef) Elements() iter.Seq[ValueRef] {
	var list []Constant
	switch c := v.constant.(type) {
	case *Data:
		return counted(c.count(), func(i int) ValueRef { return v.module.constantRef(new(c.element(i))) })
	case *Repeat:
		return counted(int(c.Count), func(int) ValueRef { return v.module.constantRef(c.Elem) })
	case *Record:
		list = c.Fields
	case *List:
		list = c.Elems
	}
	return mapped(list, v.module.constantRef)
}
