// Package constant does arithmetic exactly as the target would, whatever
// machine the compiler runs on.
//
// A Value is a bare bit pattern. What it means is up to the IntFormat or
// FloatFormat that operates on it. Patterns of up to 64 bits stay in a machine
// word; only wider ones reach math/big.
package constant

import (
	"encoding/binary"
	"math/big"
)

// Value is an integer, or the encoding of a floating-point number. The zero
// Value is zero in every format.
type Value struct {
	word uint64   // the low 64 bits, extended as the format's sign says
	wide *big.Int // the whole value, for a format of more than 64 bits; never modified
}

// Word returns the value of a small non-negative integer, in any integer format that holds it.
func Word(n uint64) Value { return Value{word: n} }

// Bool returns 1 or 0.
func Bool(b bool) Value {
	if b {
		return Word(1)
	}
	return Value{}
}

// Uint64 returns the low 64 bits.
func (v Value) Uint64() uint64 { return v.word }

// Int64 returns the low 64 bits, as a signed number.
func (v Value) Int64() int64 { return int64(v.word) }

// IsZero reports whether no bit is set.
func (v Value) IsZero() bool {
	return v.word == 0 && (v.wide == nil || v.wide.Sign() == 0)
}

// High returns bits 64 to 127.
func (v Value) High() uint64 {
	if v.wide == nil {
		return 0
	}
	return lowWord(new(big.Int).Rsh(v.wide, 64))
}

// AppendBytes appends the low size bytes, least significant first.
func (v Value) AppendBytes(dst []byte, size int) []byte {
	end := len(dst) + size
	dst = binary.LittleEndian.AppendUint64(dst, v.word)
	for shift := uint(64); len(dst) < end; shift += 64 {
		dst = binary.LittleEndian.AppendUint64(dst, lowWord(new(big.Int).Rsh(v.pattern(), shift)))
	}
	return dst[:end]
}

// FromBytes returns the unsigned number that data holds, least significant byte first.
func FromBytes(data []byte) Value {
	n := new(big.Int)
	for i := len(data) - 1; i >= 0; i-- {
		n.Lsh(n, 8).Or(n, big.NewInt(int64(data[i])))
	}
	return IntFormat{Bits: 8 * len(data)}.FromBig(n)
}

// pattern returns v as a number, reading a word as unsigned.
func (v Value) pattern() *big.Int {
	if v.wide != nil {
		return v.wide
	}
	return new(big.Int).SetUint64(v.word)
}

// lowWord returns the low 64 bits of n in two's complement.
func lowWord(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(^uint64(0))).Uint64()
}

func powerOfTwo(exponent int) *big.Int {
	return new(big.Int).Lsh(big.NewInt(1), uint(exponent))
}

// lowBits returns n modulo 2 to the power of count.
func lowBits(n *big.Int, count int) *big.Int {
	mask := powerOfTwo(count)
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

// Big returns the number that v stands for, or nil for a NaN.
func (f FloatFormat) Big(v Value) *big.Float { return f.decode(v) }
