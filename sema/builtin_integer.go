package sema

import (
	"math/bits"

	"minicc/ast"
	"minicc/token"
	"minicc/types"
)

// countBits checks clz, ctz and popcount. The generic clz and ctz can take the answer for zero.
func (c *Checker) countBits(b *builtinCall) ast.Expr {
	x := b.args[0]
	if t := x.Type(); !t.IsInteger() || t.Signed || t.Kind == types.Bool {
		return c.errorf(x.Pos(), "argument must be an unsigned integer (was '%s')", t)
	}
	if len(b.args) == 1 {
		return c.bitCount(b.operation, x)
	}
	return c.share(b.args[1], func(forZero func() ast.Expr) ast.Expr {
		return c.share(x, func(x func() ast.Expr) ast.Expr {
			return c.Conditional(x(), c.bitCount(b.operation, x()), forZero(), b.pos)
		})
	})
}

// bitCount returns a count of the bits in an unsigned value, as an int.
func (c *Checker) bitCount(operation ast.Operation, x ast.Expr) ast.Expr {
	t := x.Type()
	k, ok := c.staticValue(x).(*ast.Constant)
	if !ok {
		return c.convert(c.builtin(t, x.Pos(), operation, x), c.types.Int)
	}
	n, count := t.IntFormat().Big(k.Value), 0
	switch {
	case operation == ast.PopCount:
		for _, word := range n.Bits() {
			count += bits.OnesCount(uint(word))
		}
	case operation == ast.LeadingZeros || n.Sign() == 0:
		count = int(t.Bits) - n.BitLen()
	default:
		count = int(n.TrailingZeroBits())
	}
	return c.integer(c.types.Int, x.Pos(), int64(count))
}

func (c *Checker) asUnsigned(x ast.Expr) ast.Expr { return c.convert(x, c.types.UnsignedOf(x.Type())) }

func (c *Checker) parity(b *builtinCall) ast.Expr {
	return c.Binary(token.Amp, c.bitCount(ast.PopCount, b.args[0]), c.integer(c.types.Int, b.pos, 1), b.pos)
}

func (c *Checker) firstSetBit(b *builtinCall) ast.Expr {
	return c.share(c.asUnsigned(b.args[0]), func(x func() ast.Expr) ast.Expr {
		position := c.Binary(token.Plus, c.bitCount(ast.TrailingZeros, x()), c.integer(c.types.Int, b.pos, 1), b.pos)
		return c.Conditional(x(), position, c.integer(c.types.Int, b.pos, 0), b.pos)
	})
}

func (c *Checker) redundantSignBits(b *builtinCall) ast.Expr {
	one := c.integer(c.types.Int, b.pos, 1)
	return c.share(b.args[0], func(x func() ast.Expr) ast.Expr {
		signs := c.Binary(token.Shr, x(), c.integer(c.types.Int, b.pos, int64(x().Type().Bits)-1), b.pos)
		positive := c.asUnsigned(c.Binary(token.Caret, x(), signs, b.pos))
		return c.bitCount(ast.LeadingZeros, c.Binary(token.Pipe, c.Binary(token.Shl, positive, one, b.pos), one, b.pos))
	})
}

func (c *Checker) absoluteValue(b *builtinCall) ast.Expr {
	return c.share(b.args[0], func(x func() ast.Expr) ast.Expr {
		negative := c.Binary(token.Less, x(), c.integer(c.types.Int, b.pos, 0), b.pos)
		return c.Conditional(negative, c.Prefix(token.Minus, x(), b.args[0].Pos()), x(), b.pos)
	})
}

// permuteBits checks the byte swaps, bit reversals and rotations.
func (c *Checker) permuteBits(b *builtinCall) ast.Expr {
	var values [2]uint64
	for i, arg := range b.args {
		k, ok := c.staticValue(arg).(*ast.Constant)
		if !ok {
			return c.plainOperation(b)
		}
		values[i] = k.Value.Uint64()
	}
	x, width := values[0], uint64(b.result.Bits)
	switch count := values[1] % width; b.operation {
	case ast.ByteSwap:
		x = bits.ReverseBytes64(x) >> (64 - width)
	case ast.BitReverse:
		x = bits.Reverse64(x) >> (64 - width)
	case ast.RotateLeft:
		x = x<<count | x>>(width-count)
	default:
		x = x>>count | x<<(width-count)
	}
	return c.integer(b.result, b.pos, int64(x))
}

// swapAnyBytes checks bswapg, whose result has the type of its argument.
func (c *Checker) swapAnyBytes(b *builtinCall) ast.Expr {
	b.result = b.args[0].Type()
	switch t := b.result; {
	case t.IsInteger() && t.Size == 1 && (t.Bits == 8 || t.Kind == types.Bool):
		return b.args[0]
	case !t.IsInteger() || t.Bits%16 != 0:
		return c.errorf(b.args[0].Pos(), "argument must be an integer of 1 or 2n bytes (was '%s')", t)
	case t.Bits > 64:
		return c.plainOperation(b)
	}
	return c.permuteBits(b)
}

// overflow checks arithmetic that stores a wrapped result and says whether the exact one differs.
func (c *Checker) overflow(b *builtinCall) ast.Expr {
	x, y, pointer := b.args[0], b.args[1], b.args[2]
	for _, operand := range b.args[:2] {
		if !operand.Type().IsInteger() {
			return c.errorf(operand.Pos(), "operand argument to overflow builtin must be an integer type ('%s' invalid)", operand.Type())
		}
	}
	if b.signature[1] != '*' {
		pointer = c.convertAsAssigned(pointer, c.types.PointerTo(x.Type()), passing)
	}
	if t := pointer.Type(); t.Kind != types.Pointer || !t.Elem.IsInteger() || t.Elem.IsConst() || t.Elem.Incomplete {
		return c.errorf(pointer.Pos(), "result argument to overflow builtin must be a pointer to a non-const integer type ('%s' invalid)", t)
	}
	t := pointer.Type().Elem.Unqualified
	if holdsAll(t, x) && holdsAll(t, y) && isPlainInteger(t) && t.Bits <= 64 {
		return c.builtin(b.result, b.pos, b.operation, c.convert(x, t), c.convert(y, t), pointer)
	}
	width := max(x.Type().Bits, y.Type().Bits) + 2
	if b.op == token.Star {
		width = x.Type().Bits + y.Type().Bits + 1
	}
	wide := c.types.BitIntOf(types.AlignUp(int64(max(width, t.Bits+1)), 64), true)
	return c.share(c.Binary(b.op, c.convert(x, wide), c.convert(y, wide), b.pos), func(exact func() ast.Expr) ast.Expr {
		wrapped := exact()
		if t.Kind == types.Bool {
			wrapped = c.Binary(token.Amp, wrapped, c.integer(wide, b.pos, 1), b.pos)
		}
		stored := c.Assign(c.dereference(pointer, b.pos), c.convert(wrapped, t), b.pos)
		return c.convert(c.Binary(token.NotEqual, c.convert(stored, wide), exact(), b.pos), b.result)
	})
}

// withCarry checks addc and subc, which take a carry and store the next.
func (c *Checker) withCarry(b *builtinCall) ast.Expr {
	t := b.result
	sum := c.temporary(b.args[0])
	value := func() ast.Expr { return c.rvalue(c.ref(sum.Object, b.pos)) }
	step := func(operand ast.Expr) ast.Expr {
		return c.builtin(c.types.Bool, b.pos, b.operation, value(), operand, c.addressOf(c.ref(sum.Object, b.pos), b.pos))
	}
	carry := c.Binary(token.Pipe, step(b.args[1]), step(b.args[2]), b.pos)
	return c.sequence(sum, c.sequence(c.Assign(c.pointee(b.args[3], t, 0), carry, b.pos), value()))
}

// holdsAll reports whether t can represent every value that e may have.
func holdsAll(t *types.Type, e ast.Expr) bool {
	if k, ok := e.(*ast.Constant); ok {
		return fits(k, t)
	}
	from := e.Type()
	return from.IntFormat() == t.IntFormat() || from.Bits < t.Bits && (t.Signed || !from.Signed)
}
