package ir

import "math/big"

// fold works out the operations on integers within a constant that holds a dropped expression.
func (e *expander) fold(v Value) Value {
	if e.firstDropped(v) == NoOpcode {
		return v
	}
	return e.foldAll(v)
}

func (e *expander) foldAll(v Value) Value {
	m, c := e.module, e.module.constant(v)
	if len(c.operands) == 0 {
		return v
	}
	if _, isKnown := e.folded[v]; !isKnown {
		operands := convertAll(c.operands, e.foldAll)
		result := m.foldIntegers(&c.constantKey, operands)
		if !result.Exists() {
			result = m.internConstant(c.constantKey, operands, nil)
		}
		e.folded[v] = result
	}
	return e.folded[v]
}

// foldIntegers returns the value of an expression, or no value. Where a flag would make it poison, any number will do.
func (m *Module) foldIntegers(c *constantKey, operands []Value) Value {
	x, width := m.ValueRef(operands[0]).Int(), operands[0].Type.Bits()
	if x == nil {
		return Value{}
	}
	x = signed(x, width)
	switch c.opcode {
	case Select:
		return operands[2-countTrue(x.Sign() != 0)]
	case ZExt:
		return m.BigInt(c.typ, unsigned(x, width))
	case SExt, Trunc:
		return m.BigInt(c.typ, x)
	}
	y := m.ValueRef(operands[len(operands)-1]).Int()
	if y == nil {
		return Value{}
	}
	y = signed(y, width)
	switch c.opcode {
	case ICmp:
		return Bool(c.predicate.holds(x, y, width))
	case Shl, LShr, AShr:
		return m.foldShift(c, x, unsigned(y, width))
	case Add:
		return m.BigInt(c.typ, x.Add(x, y))
	case Sub:
		return m.BigInt(c.typ, x.Sub(x, y))
	case Mul:
		return m.BigInt(c.typ, x.Mul(x, y))
	case And:
		return m.BigInt(c.typ, x.And(x, y))
	case Or:
		return m.BigInt(c.typ, x.Or(x, y))
	case Xor:
		return m.BigInt(c.typ, x.Xor(x, y))
	}
	return Value{}
}

func (m *Module) foldShift(c *constantKey, x, count *big.Int) Value {
	switch width := c.typ.Bits(); {
	case count.Cmp(big.NewInt(width)) >= 0:
		return Poison(c.typ)
	case c.opcode == Shl:
		return m.BigInt(c.typ, x.Lsh(x, uint(count.Uint64())))
	case c.opcode == LShr:
		x = unsigned(x, width)
	}
	return m.BigInt(c.typ, x.Rsh(x, uint(count.Uint64())))
}

// holds compares two signed integers of a width.
func (p Predicate) holds(x, y *big.Int, width int64) bool {
	if p < SignedGreater {
		x, y = unsigned(x, width), unsigned(y, width)
	}
	switch order := x.Cmp(y); p {
	case Equal:
		return order == 0
	case NotEqual:
		return order != 0
	case UnsignedGreater, SignedGreater:
		return order > 0
	case UnsignedGreaterEqual, SignedGreaterEqual:
		return order >= 0
	case UnsignedLess, SignedLess:
		return order < 0
	default:
		return order <= 0
	}
}
