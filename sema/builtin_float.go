package sema

import (
	"math/big"
	"strings"

	"minicc/ast"
	"minicc/constant"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// The classification builtins are written as comparisons, so they fold like any other expression.

func (c *Checker) infinity(b *builtinCall) ast.Expr {
	return c.constant(b.result, b.pos, b.result.FloatFormat().Infinity())
}

func (c *Checker) notANumber(b *builtinCall) ast.Expr {
	text, isLiteral := c.staticString(b.args[0])
	payload, isNumber := new(big.Int).SetString(string(text), 0)
	if len(text) == 0 {
		payload, isNumber = new(big.Int), true
	}
	if !isLiteral || !isNumber {
		return c.callAsLibrary(b)
	}
	return c.constant(b.result, b.pos, b.result.FloatFormat().NaN(payload, !strings.HasPrefix(b.name, "nans")))
}

func (c *Checker) magnitude(x ast.Expr) ast.Expr {
	if k, ok := c.staticValue(x).(*ast.Constant); ok {
		return c.constant(k.T, k.P, k.T.FloatFormat().CopySign(k.Value, constant.Value{}))
	}
	return c.builtin(x.Type(), x.Pos(), ast.Magnitude, x)
}

func (c *Checker) copySign(x, sign ast.Expr) ast.Expr {
	if k, ok := c.staticValue(x).(*ast.Constant); ok {
		if s, ok := c.staticValue(sign).(*ast.Constant); ok {
			return c.constant(k.T, k.P, k.T.FloatFormat().CopySign(k.Value, s.Value))
		}
	}
	return c.builtin(x.Type(), x.Pos(), ast.CopySign, x, sign)
}

func (c *Checker) isFloatArgument(x ast.Expr) bool {
	if !x.Type().IsFloat() {
		c.Diag.Errorf(x.Pos(), "floating point classification requires argument of floating point type (passed in '%s')", x.Type())
	}
	return x.Type().IsFloat()
}

// classified makes a __bf16 a float, which is of the same class.
func (c *Checker) classified(x ast.Expr) ast.Expr {
	if x.Type().Kind == types.BFloat16 {
		return c.convert(x, c.types.Basic(types.Float))
	}
	return x
}

func (c *Checker) testFloat(b *builtinCall) ast.Expr {
	if !c.isFloatArgument(b.args[0]) {
		return c.bad(b.pos)
	}
	return c.share(c.classified(b.args[0]), func(x func() ast.Expr) ast.Expr { return c.floatTest(b.name, x) })
}

func (c *Checker) floatTest(name string, x func() ast.Expr) ast.Expr {
	t, pos := x().Type(), x().Pos()
	format := t.FloatFormat()
	_, isKnown := x().(*ast.Constant)
	sizeIs := func(op token.Kind, v constant.Value) ast.Expr {
		if c.heedsEnvironment() && !isKnown {
			// Comparing would raise an exception for a NaN. Magnitudes are ordered as their bits are.
			bits := c.types.BitIntOf(int64(t.Bits), false)
			return c.Binary(op, c.builtin(bits, pos, ast.Bitcast, c.magnitude(x())), c.constant(bits, pos, v), pos)
		}
		return c.Binary(op, c.magnitude(x()), c.constant(t, pos, v), pos)
	}
	number := func(n int64) ast.Expr { return c.integer(c.types.Int, pos, n) }
	switch name {
	case "isnan", "isnanf", "isnanl":
		if c.heedsEnvironment() && !isKnown {
			return sizeIs(token.Greater, format.Infinity())
		}
		return c.Binary(token.NotEqual, x(), x(), pos)
	case "isinf", "isinff", "isinfl":
		return sizeIs(token.Equal, format.Infinity())
	case "isfinite":
		return sizeIs(token.Less, format.Infinity())
	case "iszero":
		return sizeIs(token.Equal, constant.Value{})
	case "isnormal":
		return c.Binary(token.Amp, c.floatTest("isfinite", x), sizeIs(token.GreaterEqual, format.LeastNormal()), pos)
	case "issubnormal":
		return c.Binary(token.Amp, sizeIs(token.Greater, constant.Value{}), sizeIs(token.Less, format.LeastNormal()), pos)
	case "isinf_sign":
		return c.Conditional(c.floatTest("isinf", x), c.Conditional(c.floatTest("signbit", x), number(-1), number(1), pos), number(0), pos)
	}
	return c.Binary(token.Less, c.copySign(c.convert(number(1), t), x()), number(0), pos)
}

// testFloatClasses checks isfpclass and issignaling. Each class is a range of encodings, so no exception is raised.
func (c *Checker) testFloatClasses(b *builtinCall) ast.Expr {
	const signaling, allClasses = 1, 1<<10 - 1
	if !c.isFloatArgument(b.args[0]) || len(b.args) > 1 && !c.inRange(b, 1, allClasses) {
		return c.bad(b.pos)
	}
	classes := int64(signaling)
	if len(b.args) > 1 {
		classes = b.number(1)
	}
	t := b.args[0].Type()
	format, bits := t.FloatFormat(), c.types.BitIntOf(int64(t.Bits), false)
	encoding := func(v constant.Value) *big.Int { return bits.IntFormat().Big(v) }
	one, sign := big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), uint(t.Bits-1))
	infinity := encoding(format.Infinity())
	starts := [...]*big.Int{
		new(big.Int), one, encoding(format.LeastNormal()), infinity, new(big.Int).Add(infinity, one),
		encoding(format.NaN(new(big.Int), true)), sign,
	}
	number := func(n *big.Int) ast.Expr { return c.constant(bits, b.pos, bits.IntFormat().FromBig(n)) }
	return c.share(c.builtin(bits, b.pos, ast.Bitcast, b.args[0]), func(x func() ast.Expr) ast.Expr {
		result := ast.Expr(c.truthValue(b.pos, false))
		// The bit of the mask for zero, subnormal, normal, infinite, signalling and quiet: positive, then negative.
		for i, bit := range [...]int{6, 7, 8, 9, 0, 1, 5, 4, 3, 2, 0, 1} {
			if classes>>bit&1 == 0 {
				continue
			}
			start, length := starts[i%6], new(big.Int).Sub(starts[i%6+1], starts[i%6])
			if i >= 6 {
				start = new(big.Int).Add(start, sign)
			}
			isWithin := c.Binary(token.Less, c.Binary(token.Minus, x(), number(start), b.pos), number(length), b.pos)
			result = c.Binary(token.Pipe, result, isWithin, b.pos)
		}
		return result
	})
}

// classifyFloat checks fpclassify, whose first arguments are the answers for NaN, infinite, normal, subnormal and zero.
func (c *Checker) classifyFloat(b *builtinCall) ast.Expr {
	if !c.isFloatArgument(b.args[5]) {
		return c.bad(b.pos)
	}
	return c.share(c.classified(b.args[5]), func(x func() ast.Expr) ast.Expr {
		answer := b.args[4]
		for i, test := range [...]string{"isnan", "isinf", "isnormal", "issubnormal"} {
			answer = c.Conditional(c.floatTest(test, x), b.args[i], answer, b.pos)
		}
		return answer
	})
}

// compareFloats checks the comparisons that raise no exception for a quiet NaN.
func (c *Checker) compareFloats(b *builtinCall) ast.Expr {
	left, right := b.args[0], b.args[1]
	if !left.Type().IsReal() || !right.Type().IsReal() || !c.commonType(left, right).IsFloat() {
		return c.errorf(b.pos, "ordered compare requires two args of floating point type ('%s' and '%s')", left.Type(), right.Type())
	}
	if b.op != token.EOF {
		return c.compareQuietly(b.op, left, right, b.pos)
	}
	return c.share(left, func(x func() ast.Expr) ast.Expr {
		return c.share(right, func(y func() ast.Expr) ast.Expr {
			if b.name == "isunordered" {
				return c.Binary(token.Pipe, c.Binary(token.NotEqual, x(), x(), b.pos), c.Binary(token.NotEqual, y(), y(), b.pos), b.pos)
			}
			less, greater := c.compareQuietly(token.Less, x(), y(), b.pos), c.compareQuietly(token.Greater, x(), y(), b.pos)
			return c.Binary(token.Pipe, less, greater, b.pos)
		})
	})
}

func (c *Checker) compareQuietly(op token.Kind, x, y ast.Expr, pos source.Pos) ast.Expr {
	e := c.Binary(op, x, y, pos)
	if comparison, ok := e.(*ast.Binary); ok {
		comparison.Marks |= ast.Quiet
	}
	return e
}

func (c *Checker) complexOfParts(b *builtinCall) ast.Expr {
	re, im := b.args[0], b.args[1]
	if !re.Type().IsFloat() || !types.Compatible(re.Type(), im.Type()) {
		return c.errorf(b.pos, "__builtin_complex takes two arguments of the same real floating type ('%s' and '%s')", re.Type(), im.Type())
	}
	return c.makeComplex(re, im)
}
