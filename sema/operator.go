package sema

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/internal/eval"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// Unary checks a prefix &, *, +, -, ~ or !.
func (c *Checker) Unary(op token.Kind, x ast.Expr, pos source.Pos) ast.Expr {
	if op == token.Amp {
		if ref, ok := x.(*ast.Ref); ok && ref.T.Canonical == c.types.Void {
			c.Extension(diag.Nonstandard, pos, "the address of an object of type 'void'")
		}
		return c.addressOf(x, pos)
	}
	x = c.rvalue(x)
	t := x.Type()
	var valid bool
	switch op {
	case token.Star:
		return c.dereference(x, pos)
	case token.Not:
		if t.IsExtendedVector() {
			return c.Binary(token.Equal, x, c.truthValue(pos, false), pos)
		}
		valid, t = t.IsScalar(), c.types.Int
	default:
		valid = t.IsArithmetic() || t.Kind == types.Vector
		valid = valid && (op != token.Tilde || t.Kind == types.Complex || t.Component().IsInteger())
		x = c.promote(x)
		t = x.Type()
	}
	switch {
	case ast.IsBad(x):
		return x
	case !valid:
		return c.errorf(pos, "invalid argument type '%s' to unary expression", x.Type())
	case op != token.Not && excessOf(x) != nil:
		return c.dropExcess(c.Unary(op, excessOf(x), pos), t, pos)
	case op == token.Plus:
		return c.cast(x, t, pos)
	case op == token.Tilde && t.Kind == types.Complex:
		c.Extension(diag.Nonstandard, pos, "'~' for complex conjugation")
	}
	if k, ok := x.(*ast.Constant); ok {
		return c.constant(t, pos, eval.Unary(op, k))
	}
	e := c.nodes.unaries.New()
	e.T, e.P = t, pos
	e.Op = op
	e.X = x
	return e
}

// Binary checks a binary operator other than an assignment or comma.
func (c *Checker) Binary(op token.Kind, x, y ast.Expr, pos source.Pos) ast.Expr {
	x, y = c.rvalue(x), c.rvalue(y)
	a, b := x.Type(), y.Type()
	var e ast.Expr
	switch {
	case a.Kind == types.Invalid || b.Kind == types.Invalid:
		return c.bad(pos)
	case op == token.AndAnd || op == token.OrOr:
		if a.IsScalar() && b.IsScalar() {
			e = c.logical(op, x, y, pos)
		} else if a.IsExtendedVector() || b.IsExtendedVector() {
			e = c.vectorLogical(op, x, y, pos)
		}
	case a == c.types.Int && b == a: // the commonest, which needs no conversion
		return c.binary(op, a, x, y, pos)
	case a.IsArithmetic() && b.IsArithmetic():
		e = c.arithmetic(op, x, y, pos)
	case a.Kind == types.Vector || b.Kind == types.Vector:
		e = c.vectorArithmetic(op, x, y, pos)
	case crossesSegments(a, b) && !ast.IsNullPointer(x) && !ast.IsNullPointer(y):
		return c.errorf(pos, "%s and %s are pointers to different address spaces", quoted(a), quoted(b))
	case ast.IsComparison(op):
		e = c.comparePointers(op, x, y, pos)
	case (op == token.Plus || op == token.Minus) && a.Kind == types.Pointer && b.IsInteger():
		e = c.offset(op, x, y, pos)
	case op == token.Plus && a.IsInteger() && b.Kind == types.Pointer:
		e = c.offset(op, y, x, pos)
	case op == token.Minus && a.Kind == types.Pointer && b.Kind == types.Pointer:
		e = c.pointerDifference(x, y, pos)
	}
	if e == nil && a.Kind == types.Vector && b.Kind == types.Vector && a.Size != b.Size {
		return c.errorf(pos, "cannot convert between vector types of different size ('%s' and '%s')", a, b)
	}
	if e == nil {
		c.Diag.Errorf(pos, "invalid operands to binary expression (%s and %s)", quoted(a), quoted(b))
		c.highlight(x, y)
		return c.bad(pos)
	}
	return e
}

// binary returns the node, or the constant, for operands that have been converted.
func (c *Checker) binary(op token.Kind, t *types.Type, x, y ast.Expr, pos source.Pos) ast.Expr {
	if b, ok := y.(*ast.Constant); ok {
		if a, ok := x.(*ast.Constant); ok && !(a.T.IsFloat() && c.heedsEnvironment()) {
			if value, ok := eval.Binary(op, a, b); ok {
				return c.constant(t, a.P, value)
			}
		}
	}
	e := c.nodes.binaries.New()
	e.T, e.P = t, pos
	e.Op = op
	e.X = x
	e.Y = y
	if !t.IsInteger() {
		c.markFusion(e, x, y)
	}
	return e
}

func needsIntegers(op token.Kind) bool {
	return op == token.Percent || op == token.Amp || op == token.Pipe || op == token.Caret || ast.IsShift(op)
}

// arithmetic returns nil if the operator does not apply to the operands.
func (c *Checker) arithmetic(op token.Kind, x, y ast.Expr, pos source.Pos) ast.Expr {
	if needsIntegers(op) && !(x.Type().IsInteger() && y.Type().IsInteger()) {
		return nil
	}
	if ast.IsShift(op) {
		x = c.promote(x)
		return c.binary(op, x.Type(), x, c.convert(c.promote(y), x.Type()), pos)
	}
	t := c.commonType(x, y)
	if ast.IsComparison(op) {
		if t.Kind == types.Complex && !ast.IsEquality(op) {
			return nil
		}
		return c.binary(op, c.types.Int, c.convert(x, t), c.convert(y, t), pos)
	}
	if c.hasExcess(t) {
		return c.arithmeticWithExcess(op, t, x, y, pos)
	}
	return c.binary(op, t, c.convertOperand(x, t), c.convertOperand(y, t), pos)
}

// convertOperand keeps a real operand of floating complex arithmetic real, so
// that no zero part spoils an infinity or the sign of a zero (C17 G.5.1).
func (c *Checker) convertOperand(e ast.Expr, t *types.Type) ast.Expr {
	if t.Kind == types.Complex && t.Elem.IsFloat() && e.Type().Kind != types.Complex {
		t = t.Elem
	}
	return c.convert(e, t)
}

func (c *Checker) vectorArithmetic(op token.Kind, x, y ast.Expr, pos source.Pos) ast.Expr {
	t := x.Type()
	if t.Kind != types.Vector || y.Type().IsExtendedVector() && !t.IsExtendedVector() && !ast.IsShift(op) {
		t = y.Type()
	}
	x, y = c.asVector(x, t, op), c.asVector(y, t, op)
	if x == nil || y == nil || needsIntegers(op) && !t.Elem.IsInteger() {
		return nil
	}
	if ast.IsComparison(op) {
		lane := c.types.IntegerOfSize(t.Elem.Size, true)
		if lane.Kind == types.SignedChar && c.types.Char.Signed {
			lane = c.types.Char
		}
		return c.binary(op, c.types.WithLanes(t, lane), x, y, pos)
	}
	if c.hasExcess(t) {
		return c.arithmeticWithExcess(op, t, x, y, pos)
	}
	return c.binary(op, t, x, y, pos)
}

// asVector returns an operand as the vector type t, or nil if it cannot be one.
func (c *Checker) asVector(e ast.Expr, t *types.Type, op token.Kind) ast.Expr {
	switch from := e.Type(); {
	case from.Canonical == t.Canonical:
		return e
	case from.Kind == types.Vector && ast.IsShift(op) && from.Length == t.Length && from.Elem.IsInteger():
		return c.convert(e, t)
	case from.Kind == types.Vector && c.convertsVector(from, t, e.Pos()):
		return c.builtin(t, e.Pos(), ast.Bitcast, e)
	case from.IsInteger(), from.IsFloat() && t.Elem.IsFloat():
		return c.splat(e, t)
	}
	return nil
}

func (c *Checker) logical(op token.Kind, x, y ast.Expr, pos source.Pos) ast.Expr {
	c.noteDecisive(y)
	if k, ok := x.(*ast.Constant); ok {
		if truth := k.IsTrue(); truth == (op == token.OrOr) {
			return c.decidedBy(k, c.truthValue(k.P, truth))
		}
		result := c.toInt(y)
		if right, ok := y.(*ast.Constant); ok {
			result = c.decidedBy(right, result)
		}
		return c.decidedBy(k, result)
	}
	e := c.nodes.logicals.New()
	e.T, e.P = c.types.Int, pos
	e.Op = op
	e.X = x
	e.Y = y
	return e
}

// Comma checks x, y.
func (c *Checker) Comma(x, y ast.Expr) ast.Expr {
	e := ast.Sequence(c.discard(x), c.rvalue(y)).(*ast.Comma)
	e.Op = token.Comma // the user wrote this one
	return e
}

// markFusion lets a floating sum be fused with a product that is one of its operands.
func (c *Checker) markFusion(sum ast.Expr, operands ...ast.Expr) {
	e, ok := sum.(*ast.Binary)
	if !ok || e.Op != token.Plus && e.Op != token.Minus || !e.T.Component().IsFloat() || c.float.Contract == ast.Off {
		return
	}
	for _, operand := range operands {
		if product, ok := operand.(*ast.Binary); ok && product.Op == token.Star &&
			product.T.Canonical == e.T.Canonical {
			e.Fuses, product.Fuses = true, true
			return
		}
	}
}
