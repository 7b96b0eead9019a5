package sema

import (
	"minicc/ast"
	"minicc/token"
	"minicc/types"
)

// alignValue checks align_up, align_down and is_aligned, which take an integer or a pointer and do not promote it.
func (c *Checker) alignValue(b *builtinCall) ast.Expr {
	x, alignment := b.args[0], b.args[1]
	t, bits := x.Type(), c.types.Size
	isNumber := func(t *types.Type) bool { return t.IsInteger() && t.Kind != types.Bool && !t.IsEnum() }
	switch {
	case isNumber(t):
		bits = c.types.UnsignedOf(t)
	case t.Kind != types.Pointer || t.PointsTo(types.Function):
		return c.errorf(x.Pos(), "operand of type '%s' where an integer or a pointer to an object is required", t)
	}
	if !isNumber(alignment.Type()) {
		return c.errorf(alignment.Pos(), "used type '%s' where integer is required", alignment.Type())
	}
	if k, ok := c.staticValue(alignment).(*ast.Constant); ok {
		n := k.T.IntFormat().Big(k.Value)
		if n.Sign() <= 0 || int(n.TrailingZeroBits()) != n.BitLen()-1 || n.BitLen() > int(bits.Bits) {
			return c.errorf(alignment.Pos(), "requested alignment must be a power of 2 that '%s' can hold", bits)
		}
		// The low bits of an address are known as far as its object is aligned.
		if address, ok := c.staticValue(x).(*ast.StaticAddress); ok && k.Saturated() <= address.Object.Align() {
			offset := c.alignBits(b, c.integer(c.types.Size, b.pos, address.Offset), k).(*ast.Constant)
			if b.name == "is_aligned" {
				return offset
			}
			return &ast.StaticAddress{Node: node(t, b.pos), Object: address.Object, Offset: offset.Value.Int64()}
		}
		alignment = k
	}
	result := c.alignBits(b, c.convert(x, bits), alignment)
	if b.name == "is_aligned" {
		return result
	}
	return c.convert(result, t)
}

// alignBits is alignValue for an unsigned integer.
func (c *Checker) alignBits(b *builtinCall, x, alignment ast.Expr) ast.Expr {
	t := x.Type()
	apply := func(op token.Kind, x, y ast.Expr) ast.Expr { return c.binary(op, t, x, y, b.pos) }
	return c.share(x, func(x func() ast.Expr) ast.Expr {
		low := apply(token.Minus, c.convert(alignment, t), c.integer(t, b.pos, 1))
		return c.share(low, func(mask func() ast.Expr) ast.Expr {
			value := x()
			switch b.name {
			case "is_aligned":
				return c.convert(c.Unary(token.Not, apply(token.Amp, value, mask()), b.pos), c.types.Bool)
			case "align_up":
				value = apply(token.Plus, value, mask())
			}
			return apply(token.Amp, value, apply(token.Caret, mask(), c.integer(t, b.pos, -1)))
		})
	})
}
