package arm64

import "math/bits"

// This file says which numbers fit in an instruction.

// mask is the fields N, immr and imms of a logical instruction.
type mask word

// maskOf encodes a value that is copies of an element of 2 to 64 bits, which is one run of ones, rotated.
func maskOf(w width, value uint64) (mask, bool) {
	if w == w32 {
		value = value<<32 | value&0xffffffff
	}
	if value == 0 || value == ^uint64(0) {
		return 0, false
	}
	// Turn it so that a run of ones begins at bit 0. The top bit is then clear.
	rotation := bits.TrailingZeros64(value&(value+1)) & 63
	turned := bits.RotateLeft64(value, -rotation)
	ones := bits.TrailingZeros64(^turned)
	size := ones + bits.LeadingZeros64(turned)
	if bits.RotateLeft64(value, size) != value {
		return 0, false
	}
	return mask(size>>6<<12 | -rotation&(size-1)<<6 | (-2*size|(ones-1))&63), true
}

// smallFloat is a sign, three bits of exponent and four of fraction.
type smallFloat uint8

func smallFloatOf(p precision, value uint64) (smallFloat, bool) {
	// Below the sign, the exponent starts with one bit and then copies of its opposite.
	zeros, copies := 48, 8
	if p == single {
		zeros, copies = 19, 5
	}
	start := value >> (zeros + 6) & (2<<copies - 1)
	sign := value >> (zeros + 7 + copies)
	fits := value&(1<<zeros-1) == 0 && sign <= 1 && (start == 1<<copies || start == 1<<copies-1)
	return smallFloat(sign<<7 | value>>zeros&127), fits
}

// immediate returns op with any value that one instruction can add or subtract.
func (op immediateOp) immediate(w width, d, n register, value int64) (word, bool) {
	if value < 0 {
		op, value = op.opposite(), -value
	}
	switch {
	case value&^0xfff == 0:
		return op.low(w, d, n, value), true
	case value&^0xfff000 == 0:
		return op.high(w, d, n, value>>12), true
	}
	return 0, false
}

func isImmediate(value int64) bool {
	_, fits := addImmediate.immediate(x64, 0, 0, value)
	return fits
}
