package constant

import (
	"cmp"
	"math/big"

	"minicc/token"
)

// IntFormat is a two's complement integer type.
type IntFormat struct {
	Bits   int
	Signed bool
}

// wrap reduces a word to a format of at most 64 bits.
func (f IntFormat) wrap(word uint64) Value {
	spare := uint(64 - f.Bits)
	if f.Signed {
		return Value{word: uint64(int64(word<<spare) >> spare)}
	}
	return Value{word: word << spare >> spare}
}

// FromInt64 returns n, wrapped into the format.
func (f IntFormat) FromInt64(n int64) Value {
	return f.Convert(Value{word: uint64(n)}, IntFormat{64, true})
}

// FromBig returns n, wrapped into the format.
func (f IntFormat) FromBig(n *big.Int) Value {
	if f.Bits <= 64 {
		return f.wrap(lowWord(n))
	}
	wide := lowBits(n, f.Bits)
	if f.Signed && wide.Bit(f.Bits-1) != 0 {
		wide.Sub(wide, powerOfTwo(f.Bits))
	}
	return Value{lowWord(wide), wide}
}

// Big returns the number that v stands for, which the caller may modify.
func (f IntFormat) Big(v Value) *big.Int {
	switch {
	case f.Signed && f.Bits <= 64:
		return big.NewInt(int64(v.word))
	case v.wide != nil:
		return new(big.Int).Set(v.wide)
	}
	return v.pattern()
}

// IsNegative reports whether v is below zero.
func (f IntFormat) IsNegative(v Value) bool {
	if f.Bits > 64 {
		return v.wide != nil && v.wide.Sign() < 0
	}
	return f.Signed && int64(v.word) < 0
}

// Convert returns v, which is in the format from, wrapped into f.
func (f IntFormat) Convert(v Value, from IntFormat) Value {
	if f.Bits <= 64 {
		return f.wrap(v.word)
	}
	return f.FromBig(from.Big(v))
}

// Holds reports whether f can represent v, which is in the format from.
func (f IntFormat) Holds(v Value, from IntFormat) bool {
	converted := f.Convert(v, from)
	return f.IsNegative(converted) == from.IsNegative(v) && from.Compare(from.Convert(converted, f), v) == 0
}

// Compare returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (f IntFormat) Compare(x, y Value) int {
	switch {
	case f.Bits > 64:
		return f.Big(x).Cmp(f.Big(y))
	case f.Signed:
		return cmp.Compare(int64(x.word), int64(y.word))
	}
	return cmp.Compare(x.word, y.word)
}

// Binary applies an arithmetic, bitwise or shift operator, wrapping on
// overflow. It fails on division by zero and on a shift count out of range.
func (f IntFormat) Binary(op token.Kind, x, y Value) (Value, bool) {
	switch op {
	case token.Slash, token.Percent:
		if y.IsZero() {
			return Value{}, false
		}
	case token.Shl, token.Shr:
		if y.word >= uint64(f.Bits) {
			return Value{}, false
		}
	}
	if f.Bits > 64 {
		return f.FromBig(Exact(op, f.Big(x), f.Big(y))), true
	}
	return f.wrap(f.wordBinary(op, x.word, y.word)), true
}

// Overflows reports whether op is signed arithmetic whose exact result the format cannot hold.
func (f IntFormat) Overflows(op token.Kind, x, y Value) bool {
	const surelySmall = 1 << 15
	if !f.Signed || op != token.Plus && op != token.Minus && op != token.Star && op != token.Slash {
		return false
	}
	if (f.Bits == 32 || f.Bits == 64) && max(x.word+surelySmall, y.word+surelySmall) < 2*surelySmall {
		return false
	}
	wrapped, defined := f.Binary(op, x, y)
	return defined && Exact(op, f.Big(x), f.Big(y)).Cmp(f.Big(wrapped)) != 0
}

func (f IntFormat) wordBinary(op token.Kind, x, y uint64) uint64 {
	switch op {
	case token.Plus:
		return x + y
	case token.Minus:
		return x - y
	case token.Star:
		return x * y
	case token.Amp:
		return x & y
	case token.Pipe:
		return x | y
	case token.Caret:
		return x ^ y
	case token.Shl:
		return x << y
	}
	if f.Signed {
		return uint64(signDependent(op, int64(x), int64(y)))
	}
	return signDependent(op, x, y)
}

func signDependent[T int64 | uint64](op token.Kind, x, y T) T {
	switch op {
	case token.Slash:
		return x / y
	case token.Percent:
		return x % y
	}
	return x >> y
}

// Exact applies one of Binary's operators with unlimited precision.
func Exact(op token.Kind, x, y *big.Int) *big.Int {
	z := new(big.Int)
	switch op {
	case token.Plus:
		return z.Add(x, y)
	case token.Minus:
		return z.Sub(x, y)
	case token.Star:
		return z.Mul(x, y)
	case token.Slash:
		return z.Quo(x, y)
	case token.Percent:
		return z.Rem(x, y)
	case token.Amp:
		return z.And(x, y)
	case token.Pipe:
		return z.Or(x, y)
	case token.Caret:
		return z.Xor(x, y)
	case token.Shl:
		return z.Lsh(x, uint(y.Uint64()))
	}
	return z.Rsh(x, uint(y.Uint64()))
}
