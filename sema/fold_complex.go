package sema

import (
	"minicc/ast"
	"minicc/constant"
	"minicc/token"
	"minicc/types"
)

// complexValue is a constant complex number, or a real one, whose imaginary part is not zero but absent.
type complexValue struct {
	re, im constant.Value
	isReal bool
}

// complexParts returns the value of a complex or real expression, if it is constant.
func (c *Checker) complexParts(e ast.Expr) (z complexValue, ok bool) {
	switch v := c.staticValue(e).(type) {
	case *ast.Constant:
		return complexValue{re: v.Value, isReal: true}, true
	case *ast.InitList:
		part := e.Type().Elem
		re, ok1 := c.extract(v, 0, part.Size*8, part).(*ast.Constant)
		im, ok2 := c.extract(v, part.Size*8, part.Size*8, part).(*ast.Constant)
		if ok1 && ok2 {
			return complexValue{re: re.Value, im: im.Value}, true
		}
	}
	return z, false
}

// complexData returns a complex number as static data.
func (c *Checker) complexData(n ast.Node, z complexValue) ast.Expr {
	part := n.T.Elem
	return &ast.InitList{Node: n, Size: n.T.Size, Ranges: []ast.Range{
		{Offset: 0, Width: part.Size * 8, Value: c.constant(part, n.P, z.re)},
		{Offset: part.Size * 8, Width: part.Size * 8, Value: c.constant(part, n.P, z.im)},
	}}
}

// staticComplexConversion folds a conversion to or from a complex type.
func (c *Checker) staticComplexConversion(e *ast.Convert) ast.Expr {
	z, ok := c.complexParts(e.X)
	if !ok {
		return nil
	}
	from, to := e.X.Type().Component(), e.T.Component()
	re, im := foldConversion(z.re, from, to), foldConversion(z.im, from, to)
	switch {
	case e.T.Kind == types.Complex:
		return c.complexData(e.Node, complexValue{re: re, im: im})
	case to.Kind == types.Bool && re.IsZero():
		re = im
	}
	return c.constant(e.T, e.P, re)
}

func (c *Checker) staticComplexUnary(e *ast.Unary) ast.Expr {
	z, ok := c.complexParts(e.X)
	if !ok {
		return nil
	}
	in := partArithmetic{part: e.X.Type().Elem}
	switch e.Op {
	case token.Not:
		return c.truthValue(e.P, in.isZero(z.re) && in.isZero(z.im))
	case token.Minus:
		z.re = in.negate(z.re)
	}
	return c.complexData(e.Node, complexValue{re: z.re, im: in.negate(z.im)})
}

func (c *Checker) staticComplexBinary(e *ast.Binary) ast.Expr {
	x, ok := c.complexParts(e.X)
	if !ok {
		return nil
	}
	y, ok := c.complexParts(e.Y)
	if !ok {
		return nil
	}
	in := partArithmetic{part: e.X.Type().Component()}
	if isEquality(e.Op) {
		equal := !in.apply(token.Equal, x.re, y.re).IsZero() && !in.apply(token.Equal, x.im, y.im).IsZero()
		return c.truthValue(e.P, equal == (e.Op == token.Equal))
	}
	z := in.complexBinary(e.Op, x, y)
	if in.failed {
		return nil
	}
	return c.complexData(e.Node, z)
}

// partArithmetic computes with the parts of complex numbers.
type partArithmetic struct {
	part   *types.Type
	failed bool
}

func (in *partArithmetic) apply(op token.Kind, x, y constant.Value) constant.Value {
	v, ok := foldBinary(op, &ast.Constant{Node: ast.Node{T: in.part}, Value: x}, &ast.Constant{Value: y})
	in.failed = in.failed || !ok
	return v
}

func (in *partArithmetic) negate(x constant.Value) constant.Value {
	return foldUnary(token.Minus, &ast.Constant{Node: ast.Node{T: in.part}, Value: x})
}

func (in *partArithmetic) isZero(x constant.Value) bool { return foldTruth(x, in.part).IsZero() }

func (in *partArithmetic) complexBinary(op token.Kind, x, y complexValue) complexValue {
	additive := op == token.Plus || op == token.Minus
	switch {
	case additive && y.isReal:
		return complexValue{re: in.apply(op, x.re, y.re), im: x.im}
	case op == token.Plus && x.isReal:
		return complexValue{re: in.apply(op, x.re, y.re), im: y.im}
	case op == token.Minus && x.isReal:
		return complexValue{re: in.apply(op, x.re, y.re), im: in.negate(y.im)}
	case additive:
		return complexValue{re: in.apply(op, x.re, y.re), im: in.apply(op, x.im, y.im)}
	case y.isReal:
		return complexValue{re: in.apply(op, x.re, y.re), im: in.apply(op, x.im, y.re)}
	case op == token.Star && x.isReal:
		return complexValue{re: in.apply(op, x.re, y.re), im: in.apply(op, x.re, y.im)}
	case !in.part.IsFloat():
		return in.textbook(op, x, y)
	case op == token.Star:
		return in.recoverInfinity(op, x, y, in.textbook(op, x, y))
	}
	return in.recoverInfinity(op, x, y, in.scaledQuotient(x, y))
}

// textbook multiplies or divides by the schoolbook formula.
func (in *partArithmetic) textbook(op token.Kind, x, y complexValue) complexValue {
	ac, bd := in.apply(token.Star, x.re, y.re), in.apply(token.Star, x.im, y.im)
	ad, bc := in.apply(token.Star, x.re, y.im), in.apply(token.Star, x.im, y.re)
	if op == token.Star {
		return complexValue{re: in.apply(token.Minus, ac, bd), im: in.apply(token.Plus, ad, bc)}
	}
	norm := in.apply(token.Plus, in.apply(token.Star, y.re, y.re), in.apply(token.Star, y.im, y.im))
	return complexValue{
		re: in.apply(token.Slash, in.apply(token.Plus, ac, bd), norm),
		im: in.apply(token.Slash, in.apply(token.Minus, bc, ad), norm),
	}
}

// scaledQuotient divides by Smith's method, which does not overflow on the way.
func (in *partArithmetic) scaledQuotient(x, y complexValue) complexValue {
	if !in.apply(token.Less, in.copySign(y.re, constant.Value{}), in.copySign(y.im, constant.Value{})).IsZero() {
		// Multiplying both by -i puts the larger part of the divisor first.
		x, y = complexValue{re: x.im, im: in.negate(x.re)}, complexValue{re: y.im, im: in.negate(y.re)}
	}
	ratio := in.apply(token.Slash, y.im, y.re)
	scale := in.apply(token.Plus, y.re, in.apply(token.Star, y.im, ratio))
	return complexValue{
		re: in.apply(token.Slash, in.apply(token.Plus, x.re, in.apply(token.Star, x.im, ratio)), scale),
		im: in.apply(token.Slash, in.apply(token.Minus, x.im, in.apply(token.Star, x.re, ratio)), scale),
	}
}

func (in *partArithmetic) copySign(magnitude, sign constant.Value) constant.Value {
	return in.part.FloatFormat().CopySign(magnitude, sign)
}

// recoverInfinity finds the infinity or zero that a result of two NaNs has lost (C17 G.5.1).
func (in *partArithmetic) recoverInfinity(op token.Kind, x, y, z complexValue) complexValue {
	format := in.part.FloatFormat()
	is := func(class constant.Class, v constant.Value) bool { return format.Classify(v) == class }
	infinite := func(z complexValue) bool { return is(constant.Infinite, z.re) || is(constant.Infinite, z.im) }
	direction := func(z complexValue) complexValue {
		part := func(v constant.Value) constant.Value {
			switch {
			case is(constant.Infinite, v):
				return in.copySign(format.FromFloat64(1), v)
			case infinite(z) || op == token.Star && is(constant.NaN, v):
				return in.copySign(constant.Value{}, v)
			}
			return v
		}
		return complexValue{re: part(z.re), im: part(z.im)}
	}
	scale := format.Infinity()
	switch {
	case !is(constant.NaN, z.re) || !is(constant.NaN, z.im):
		return z
	case op == token.Slash && in.isZero(y.re) && in.isZero(y.im):
		z, scale = x, in.copySign(scale, y.re)
	case op == token.Star && (infinite(x) || infinite(y)), op == token.Slash && infinite(x) != infinite(y):
		if z = in.textbook(op, direction(x), direction(y)); op == token.Slash && infinite(y) {
			scale = constant.Value{}
		}
	}
	return complexValue{re: in.apply(token.Star, scale, z.re), im: in.apply(token.Star, scale, z.im)}
}
