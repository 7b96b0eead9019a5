package ir

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"sync/atomic"
)

// Form says how a value of ConstantClass was made.
type Form uint8

const (
	NoForm           Form = iota // any other value
	NumberForm                   // an integer or a floating-point number
	DataForm                     // see [Module.Data]
	AggregateForm                // see [Module.Aggregate]
	RepeatForm                   // see [Module.Repeat]
	SplatForm                    // see [Module.Splat]
	ExpressionForm               // see [Module.Expression]
	BlockAddressForm             // see [Module.BlockAddress]
	EquivalentForm               // see [Module.LocalEquivalent]
	NoCFIForm                    // see [Module.NoCFI]
	AsmForm                      // see [Module.InlineAsm]
)

// constantKey is the part of a constant that is not a list.
type constantKey struct {
	form      Form
	opcode    Opcode
	predicate Predicate
	flags     Flags
	typ       Type
	source    Type // what a getelementptr indexes

	// The bits of a number of at most 128, with none set above its width; a label; or assembly's texts and flags.
	low, high uint64
}

type constant struct {
	constantKey
	operands []Value
	bytes    []byte // of data or of a wider integer, least significant first
}

func (m *Module) internConstant(key constantKey, operands []Value, data []byte) Value {
	hash := hasher(key.form).word(uint64(key.typ)<<32 | uint64(key.source))
	hash = hash.word(key.low).word(key.high).values(operands)
	if len(data) > 0 {
		hash = hash.bytes(data)
	}
	equal := func(c *constant) bool {
		return c.constantKey == key && slices.Equal(c.operands, operands) && bytes.Equal(c.bytes, data)
	}
	index := m.constants.intern(hash, equal, func(c *constant) {
		*c = constant{key, append([]Value(nil), operands...), data}
	})
	return makeValue(key.typ, ConstantClass, index)
}

var noConstant constant

// constant returns the parts of v, which are all zero unless it is of ConstantClass.
func (m *Module) constant(v Value) *constant {
	if v.Class() != ConstantClass {
		return &noConstant
	}
	return m.constants.at(v.Index())
}

// Int returns an integer constant: n, cut or sign-extended to the width of t.
func (m *Module) Int(t Type, n int64) Value {
	if width := t.Bits(); width < 64 {
		n = n << (64 - width) >> (64 - width)
	}
	if n == n<<(32+classBits)>>(32+classBits) {
		return makeValue(t, ImmediateClass, uint32(n))
	}
	return m.largeInt(t, n)
}

func (m *Module) largeInt(t Type, n int64) Value {
	if t.Bits() > 128 {
		return m.BigInt(t, big.NewInt(n))
	}
	return m.internNumber(t, uint64(n), uint64(n>>63))
}

// BigInt returns an integer constant: n, modulo the width of t.
func (m *Module) BigInt(t Type, n *big.Int) Value {
	if n.IsInt64() && n.BitLen() < 31-classBits {
		return m.Int(t, n.Int64())
	}
	n = signed(n, t.Bits())
	if n.IsInt64() && (t.Bits() <= 128 || n.Int64() == n.Int64()<<(32+classBits)>>(32+classBits)) {
		return m.Int(t, n.Int64())
	}
	// The fewest bytes that hold it with its sign, so that a short number of a wide type stays short.
	size := max(n.BitLen()/8+1, 16)
	data := unsigned(n, 8*int64(size)).FillBytes(make([]byte, size))
	slices.Reverse(data)
	if t.Bits() <= 128 {
		return m.internNumber(t, binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[8:]))
	}
	return m.internConstant(constantKey{form: NumberForm, typ: t}, nil, data)
}

// unsigned returns the low bits of n.
func unsigned(n *big.Int, width int64) *big.Int {
	mask := new(big.Int).Lsh(big.NewInt(1), uint(width))
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

// signed returns the low bits of n, read in two's complement.
func signed(n *big.Int, width int64) *big.Int {
	if int64(n.BitLen()) < width {
		return n
	}
	n = unsigned(n, width)
	if width > 0 && n.Bit(int(width)-1) == 1 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(width)))
	}
	return n
}

// Number returns the integer or floating-point constant that has these bits, or for a pointer type that address.
func (m *Module) Number(t Type, low, high uint64) Value {
	switch {
	case low == 0 && high == 0:
		return Zero(t)
	case t.IsPointer() && low == 0:
		return Zero(t)
	case t.IsPointer():
		return m.Expression(Operation{Opcode: IntToPtr, Type: t}, m.Int(I64, int64(low)))
	case t.IsInt() && t.Bits() <= 64:
		return m.Int(t, int64(low))
	case t.IsInt():
		n := new(big.Int).SetUint64(high)
		return m.BigInt(t, n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(low)))
	}
	return m.internNumber(t, low, high)
}

func (m *Module) internNumber(t Type, low, high uint64) Value {
	low, high = cutBits(low, high, t.Bits())
	if low == 0 && high == 0 {
		return Zero(t)
	}
	return m.internConstant(constantKey{form: NumberForm, typ: t, low: low, high: high}, nil, nil)
}

func cutBits(low, high uint64, width int64) (uint64, uint64) {
	return low & (1<<width - 1), high & (1<<max(width-64, 0) - 1)
}

// Float32 returns a constant of type float.
func (m *Module) Float32(x float32) Value { return m.Number(Float, uint64(math.Float32bits(x)), 0) }

// Float64 returns a constant of type double.
func (m *Module) Float64(x float64) Value { return m.Number(Double, math.Float64bits(x), 0) }

// Data returns an array or vector of numbers of at most 128 bits. They lie in data least significant byte first, each
// in [DataStride] bytes. The constant keeps the slice, which must not be changed.
func (m *Module) Data(t Type, data []byte) Value {
	if len(data) == 0 {
		return Zero(t)
	}
	return m.internConstant(constantKey{form: DataForm, typ: t}, nil, data)
}

// DataStride returns how many bytes a number takes in Data: the least power of two that holds it.
func DataStride(elem Type) int { return int(powerOfTwoBytes(elem.Bits())) }

// Bytes returns an array of i8 that keeps the slice, which must not be changed. No zero is added.
func (m *Module) Bytes(data []byte) Value { return m.Data(m.Array(int64(len(data)), I8), data) }

// Aggregate returns an array, vector or structure of constants.
func (m *Module) Aggregate(t Type, elems ...Value) Value {
	if len(elems) == 0 && m.TypeRef(t).Len() == 0 {
		return Zero(t)
	}
	return m.internConstant(constantKey{form: AggregateForm, typ: t}, elems, nil)
}

// Record returns a constant of the literal structure type that its fields make.
func (m *Module) Record(packed bool, fields ...Value) Value {
	types := make([]Type, len(fields))
	for i, field := range fields {
		types[i] = field.Type
	}
	return m.Aggregate(m.internType(typeShape{kind: StructKind, packed: packed}, types, nil), fields...)
}

// Repeat returns an array or vector of copies of one constant. It is stored once, and written out in full.
func (m *Module) Repeat(t Type, elem Value) Value {
	return m.internConstant(constantKey{form: RepeatForm, typ: t}, []Value{elem}, nil)
}

// Splat is Repeat for a vector, with the short spelling that LLVM reads from version 18.
func (m *Module) Splat(t Type, elem Value) Value {
	return m.internConstant(constantKey{form: SplatForm, typ: t}, []Value{elem}, nil)
}

// Expression returns an operation on constants. Of op it takes the Opcode, Type, Flags, Predicate and ElementType.
func (m *Module) Expression(op Operation, operands ...Value) Value {
	return m.internConstant(constantKey{
		form: ExpressionForm, opcode: op.Opcode, predicate: op.Predicate, flags: op.Flags.canonical(),
		typ: op.Type, source: op.ElementType,
	}, operands, nil)
}

// Address returns the address of a global, which may be added to the module later.
// The global's AddressSpace must be settled.
func (m *Module) Address(g *Global) Value {
	id := atomic.LoadUint32(&g.id)
	if !m.isAddressOf(id, g) {
		id = m.enrol(g)
	}
	return makeValue(Pointer(g.AddressSpace), GlobalClass, id-1)
}

func (m *Module) isAddressOf(id uint32, g *Global) bool {
	return id-1 < m.addresses.len() && *m.addresses.at(id - 1) == g
}

func (m *Module) enrol(g *Global) uint32 {
	m.addresses.lock.Lock()
	defer m.addresses.lock.Unlock()
	id := atomic.LoadUint32(&g.id)
	if !m.isAddressOf(id, g) {
		id = m.addresses.grow(1) + 1
		*m.addresses.at(id - 1) = g
		atomic.StoreUint32(&g.id, id)
	}
	return id
}

// globalOf returns the global whose address v is, or nil.
func (m *Module) globalOf(v Value) *Global {
	if v.Class() != GlobalClass {
		return nil
	}
	return *m.addresses.at(v.Index())
}

// Offset returns a constant address advanced by a number of bytes.
func (m *Module) Offset(address Value, bytes int64) Value {
	if bytes == 0 {
		return address
	}
	op := Operation{Opcode: GetElementPtr, Type: address.Type, ElementType: I8}
	return m.Expression(op, address, m.Int(I64, bytes))
}

// BlockAddress returns the address of the block that has, or will have, a label in a function; see [Builder.SetLabel].
func (m *Module) BlockAddress(function *Global, label uint32) Value {
	address := m.Address(function)
	key := constantKey{form: BlockAddressForm, typ: address.Type, low: uint64(label)}
	return m.internConstant(key, []Value{address}, nil)
}

// LocalEquivalent returns dso_local_equivalent of a function: something in this shared object that acts as it does.
func (m *Module) LocalEquivalent(function Value) Value {
	return m.internConstant(constantKey{form: EquivalentForm, typ: function.Type}, []Value{function}, nil)
}

// NoCFI returns the address of a function's body, which control-flow integrity does not replace with a jump table's.
func (m *Module) NoCFI(function Value) Value {
	return m.internConstant(constantKey{form: NoCFIForm, typ: function.Type}, []Value{function}, nil)
}

// InlineAsm is the callee of a call that is assembly. Its type is that of the call.
type InlineAsm struct {
	Text, Constraints string
	Flags             AsmFlags
}

// AsmFlags qualify assembly. Their values are those of bitcode.
type AsmFlags uint8

const (
	SideEffects AsmFlags = 1 << iota
	AlignsStack
	IntelDialect
	MayUnwind
)

// InlineAsm returns assembly as a callee.
func (m *Module) InlineAsm(asm InlineAsm) Value {
	texts := uint64(m.Intern(asm.Text))<<32 | uint64(m.Intern(asm.Constraints))
	return m.internConstant(constantKey{form: AsmForm, typ: Ptr, low: texts, high: uint64(asm.Flags)}, nil, nil)
}

// dataBits returns the bits of the number at an index of data.
func dataBits(data []byte, stride, index int) (low, high uint64) {
	var word [16]byte
	copy(word[:], data[index*stride:][:stride])
	return binary.LittleEndian.Uint64(word[:]), binary.LittleEndian.Uint64(word[8:])
}
