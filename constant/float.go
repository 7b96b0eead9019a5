package constant

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"

	"minicc/token"
)

// FloatFormat is a binary floating-point format, named by the bits in its encoding.
type FloatFormat int

const (
	Binary16    FloatFormat = 16
	BFloat16    FloatFormat = 16 | 1 // the upper half of Binary32
	Binary32    FloatFormat = 32
	Binary64    FloatFormat = 64
	X87Extended FloatFormat = 80
	Binary128   FloatFormat = 128
)

func (f FloatFormat) width() int { return int(f &^ 1) }

// Class is the sort of number that an encoding holds.
type Class uint8

const (
	NaN Class = iota
	Infinite
	Normal
	Subnormal
	Zero
)

// Precision returns the number of bits in the significand, the leading one included.
func (f FloatFormat) Precision() int {
	switch f {
	case BFloat16:
		return 8
	case Binary16:
		return 11
	case Binary32:
		return 24
	case Binary64:
		return 53
	case X87Extended:
		return 64
	}
	return 113
}

// fractionBits is the width of the significand's field. Only x87 stores the leading one.
func (f FloatFormat) fractionBits() int {
	if f == X87Extended {
		return 64
	}
	return f.Precision() - 1
}

// maxExponent is the exponent field of infinities and NaNs.
func (f FloatFormat) maxExponent() int { return 1<<(f.width()-1-f.fractionBits()) - 1 }

// minQuantum is the exponent of the least positive number.
func (f FloatFormat) minQuantum() int { return 2 - f.maxExponent()/2 - f.Precision() }

func (f FloatFormat) pack(negative bool, exponent int, significand *big.Int) Value {
	bits := new(big.Int).Lsh(big.NewInt(int64(exponent)), uint(f.fractionBits()))
	bits.Or(bits, lowBits(significand, f.fractionBits()))
	if negative {
		bits.SetBit(bits, f.width()-1, 1)
	}
	return IntFormat{Bits: f.width()}.FromBig(bits)
}

// unpack returns the exponent field, and the significand without its leading one.
func (f FloatFormat) unpack(v Value) (exponent int, fraction *big.Int) {
	bits := v.pattern()
	exponent = int(new(big.Int).Rsh(bits, uint(f.fractionBits())).Int64()) & f.maxExponent()
	return exponent, lowBits(bits, f.Precision()-1)
}

// SignBit reports whether v is negative, be it a zero or a NaN.
func (f FloatFormat) SignBit(v Value) bool {
	if f <= Binary64 {
		return v.word>>(f.width()-1) != 0
	}
	return v.pattern().Bit(f.width()-1) != 0
}

// Negate flips the sign of v.
func (f FloatFormat) Negate(v Value) Value {
	if f <= Binary64 {
		return Word(v.word ^ 1<<(f.width()-1))
	}
	return IntFormat{Bits: f.width()}.FromBig(new(big.Int).Xor(v.pattern(), powerOfTwo(f.width()-1)))
}

// Classify says what sort of number v is.
func (f FloatFormat) Classify(v Value) Class {
	exponent, fraction := f.unpack(v)
	switch {
	case exponent == f.maxExponent() && fraction.Sign() == 0:
		return Infinite
	case exponent == f.maxExponent():
		return NaN
	case exponent != 0:
		return Normal
	case fraction.Sign() != 0:
		return Subnormal
	}
	return Zero
}

// Infinity returns positive infinity.
func (f FloatFormat) Infinity() Value {
	return f.pack(false, f.maxExponent(), powerOfTwo(f.Precision()-1))
}

// LeastNormal returns the least positive normal number.
func (f FloatFormat) LeastNormal() Value {
	return f.pack(false, 1, powerOfTwo(f.Precision()-1))
}

// NaN returns a positive NaN with a payload.
func (f FloatFormat) NaN(payload *big.Int, quiet bool) Value {
	quietBit := f.Precision() - 2
	significand := lowBits(payload, quietBit)
	if quiet {
		significand.SetBit(significand, quietBit, 1)
	} else if significand.Sign() == 0 {
		significand.SetBit(significand, quietBit-1, 1) // all zeros would be infinity
	}
	return f.pack(false, f.maxExponent(), significand.SetBit(significand, quietBit+1, 1))
}

// IsQuietNaN reports whether v is a NaN that does not signal.
func (f FloatFormat) IsQuietNaN(v Value) bool {
	_, fraction := f.unpack(v)
	return f.Classify(v) == NaN && fraction.Bit(f.Precision()-2) == 1
}

// decode returns the number that v stands for, or nil for a NaN.
func (f FloatFormat) decode(v Value) *big.Float {
	exponent, significand := f.unpack(v)
	x := new(big.Float)
	switch {
	case exponent == f.maxExponent() && significand.Sign() != 0:
		return nil
	case exponent == f.maxExponent():
		x.SetInf(false)
	case exponent == 0:
		x.SetMantExp(x.SetInt(significand), f.minQuantum())
	default:
		x.SetMantExp(x.SetInt(significand.SetBit(significand, f.Precision()-1, 1)), f.minQuantum()+exponent-1)
	}
	if f.SignBit(v) {
		x.Neg(x)
	}
	return x
}

// workingFloat truncates to enough bits that encode can round the result once, correctly.
func workingFloat() *big.Float { return new(big.Float).SetPrec(256).SetMode(big.ToZero) }

// encode rounds x to nearest, ties to even. If inexact, x has been truncated from a number of greater magnitude.
func (f FloatFormat) encode(x *big.Float, inexact bool) Value {
	negative, leadingOne := x.Signbit(), powerOfTwo(f.Precision()-1)
	if x.IsInf() {
		return f.pack(negative, f.maxExponent(), leadingOne)
	}
	quantum := max(x.MantExp(nil)-f.Precision(), f.minQuantum())
	halves, accuracy := new(big.Float).SetMantExp(x, 1-quantum).Int(nil)
	halves.Abs(halves)
	significand := new(big.Int).Rsh(halves, 1)
	if halves.Bit(0) != 0 && (inexact || accuracy != big.Exact || significand.Bit(0) != 0) {
		significand.Add(significand, big.NewInt(1))
	}
	if significand.BitLen() > f.Precision() {
		significand, quantum = leadingOne, quantum+1
	}
	exponent := quantum - f.minQuantum() + 1
	switch {
	case significand.BitLen() < f.Precision():
		exponent = 0
	case exponent >= f.maxExponent():
		exponent, significand = f.maxExponent(), leadingOne
	}
	return f.pack(negative, exponent, significand)
}

// native returns v as a float64, if the format is one that Go has and v is a number.
func (f FloatFormat) native(v Value) (x float64, ok bool) {
	switch f {
	case Binary32:
		x = float64(math.Float32frombits(uint32(v.word)))
	case Binary64:
		x = math.Float64frombits(v.word)
	default:
		return 0, false
	}
	return x, !math.IsNaN(x)
}

// FromFloat64 rounds a number to the format.
func (f FloatFormat) FromFloat64(x float64) Value {
	switch {
	case f == Binary64:
		return Word(math.Float64bits(x))
	case f == Binary32 && math.Abs(x) <= math.MaxFloat32:
		return Word(uint64(math.Float32bits(float32(x))))
	}
	return f.encode(big.NewFloat(x), false)
}

// Parse rounds a well-formed decimal or hexadecimal literal to the format.
func (f FloatFormat) Parse(text string) Value {
	if f == Binary32 || f == Binary64 {
		x, _ := strconv.ParseFloat(text, f.width()) // out of range gives infinity
		return f.FromFloat64(x)
	}
	// A huge exponent is settled without computing its power.
	const beyondAnyFormat = 20000
	rough, _, err := new(big.Float).Parse(text, 0)
	switch {
	case err != nil && strings.Contains(text, "-"),
		err == nil && (rough.Sign() == 0 || rough.MantExp(nil) < -beyondAnyFormat):
		return Value{}
	case err != nil, rough.IsInf(), rough.MantExp(nil) > beyondAnyFormat:
		return f.Infinity()
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		return f.encode(rough, true)
	}
	x := workingFloat().SetRat(exact)
	return f.encode(x, x.Acc() != big.Exact)
}

// Convert rounds v, which is in the format from, to f.
func (f FloatFormat) Convert(v Value, from FloatFormat) Value {
	if f == from {
		return v
	}
	if x, ok := from.native(v); ok {
		return f.FromFloat64(x)
	}
	if x := from.decode(v); x != nil {
		return f.encode(x, false)
	}
	_, payload := from.unpack(v)
	nan := f.NaN(payload.Rsh(payload.Lsh(payload, uint(f.Precision())), uint(from.Precision())), true)
	if from.SignBit(v) {
		return f.Negate(nan)
	}
	return nan
}

// FromInt rounds an integer to the format.
func (f FloatFormat) FromInt(v Value, from IntFormat) Value {
	if (IntFormat{53, true}).Holds(v, from) {
		return f.FromFloat64(float64(v.Int64()))
	}
	return f.encode(new(big.Float).SetInt(from.Big(v)), false)
}

// ToInt truncates v to an integer. Out of range it saturates, and reports that it did.
func (f FloatFormat) ToInt(v Value, to IntFormat) (n Value, inRange bool) {
	x := f.decode(v)
	if x == nil {
		return Value{}, false
	}
	least, limit := new(big.Int), powerOfTwo(to.Bits)
	if to.Signed {
		least.Neg(limit.Rsh(limit, 1))
	}
	whole, _ := x.Int(nil)
	switch {
	case whole != nil && whole.Cmp(least) >= 0 && whole.Cmp(limit) < 0:
		return to.FromBig(whole), true
	case x.Signbit():
		return to.FromBig(least), false
	}
	return to.FromBig(limit.Sub(limit, big.NewInt(1))), false
}

// Compare returns -1, 0 or 1 as x is less than, equal to or greater than y, unless either is a NaN.
func (f FloatFormat) Compare(x, y Value) (order int, ordered bool) {
	if a, ok := f.native(x); ok {
		b, ok := f.native(y)
		return cmp.Compare(a, b), ok
	}
	a, b := f.decode(x), f.decode(y)
	if a == nil || b == nil {
		return 0, false
	}
	return a.Cmp(b), true
}

// Binary applies +, -, * or /.
func (f FloatFormat) Binary(op token.Kind, x, y Value) Value {
	a, b := f.decode(x), f.decode(y)
	switch {
	case a == nil:
		return x
	case b == nil:
		return y
	case op == token.Minus:
		op, b = token.Plus, b.Neg(b)
	}
	if isInvalid(op, a, b) {
		return f.NaN(new(big.Int), true)
	}
	z := workingFloat()
	switch op {
	case token.Plus:
		z.Add(a, b)
	case token.Star:
		z.Mul(a, b)
	default:
		z.Quo(a, b)
	}
	return f.encode(z, z.Acc() != big.Exact)
}

// isInvalid reports whether IEEE 754 makes the result a NaN.
func isInvalid(op token.Kind, a, b *big.Float) bool {
	switch op {
	case token.Plus:
		return a.IsInf() && b.IsInf() && a.Signbit() != b.Signbit()
	case token.Star:
		return a.IsInf() && b.Sign() == 0 || a.Sign() == 0 && b.IsInf()
	}
	return a.IsInf() && b.IsInf() || a.Sign() == 0 && b.Sign() == 0
}

// CopySign returns magnitude with the sign of sign.
func (f FloatFormat) CopySign(magnitude, sign Value) Value {
	if f.SignBit(magnitude) != f.SignBit(sign) {
		return f.Negate(magnitude)
	}
	return magnitude
}
