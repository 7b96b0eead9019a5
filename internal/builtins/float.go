package builtins

import (
	"math/big"
	"strings"

	"minicc/ast"
	"minicc/constant"
	"minicc/token"
	"minicc/types"
)

// The classification builtins are written as comparisons, so they fold like any other expression.

func (b *expansion) infinity() ast.Expr {
	return number(b.result, b.Pos, b.result.FloatFormat().Infinity())
}

func (b *expansion) notANumber(isQuiet bool) ast.Expr {
	text, isLiteral := b.Eval.Text(b.Args[0])
	payload, isNumber := new(big.Int).SetString(string(text), 0)
	if len(text) == 0 {
		payload, isNumber = new(big.Int), true
	}
	if !isLiteral || !isNumber {
		return b.callAsLibrary()
	}
	return number(b.result, b.Pos, b.result.FloatFormat().NaN(payload, isQuiet))
}

func (b *expansion) magnitude(x ast.Expr) ast.Expr {
	if k, ok := b.Eval.Value(x).(*ast.Constant); ok {
		return number(k.T, k.P, k.T.FloatFormat().CopySign(k.Value, constant.Value{}))
	}
	return operationAt(x.Type(), x.Pos(), ast.Magnitude, x)
}

// extremeBuiltin folds fmax or one of its kin, and otherwise leaves it to LLVM or the library.
func extremeBuiltin(base string, real Type) Builtin {
	b := scalarLaneBuiltin(base, real)
	if b.Kind == Unknown {
		b = expanded(Function(real, real, real), (*expansion).callAsLibrary)
	}
	atRunTime := b.expand
	b.expand = func(b *expansion) ast.Expr {
		if k := b.extreme(strings.HasPrefix(base, "fmax")); k != nil {
			return number(b.result, b.Pos, k.Value)
		}
		return atRunTime(b)
	}
	return b
}

// extreme returns the greater or the lesser of two constants, or nil. A quiet NaN loses, and -0 is less than 0.
func (b *expansion) extreme(wantsGreater bool) *ast.Constant {
	x, _ := b.Eval.Value(b.Args[0]).(*ast.Constant)
	y, _ := b.Eval.Value(b.Args[1]).(*ast.Constant)
	if x == nil || y == nil {
		return nil
	}
	format := b.result.FloatFormat()
	order, isOrdered := format.Compare(x.Value, y.Value)
	isGreater := order > 0 || order == 0 && format.SignBit(y.Value)
	switch {
	case isOrdered && isGreater == wantsGreater, format.IsQuietNaN(y.Value) && format.Classify(x.Value) != constant.NaN:
		return x
	case isOrdered, format.IsQuietNaN(x.Value) && format.Classify(y.Value) != constant.NaN:
		return y
	}
	return nil
}

func (b *expansion) copySign(x, sign ast.Expr) ast.Expr {
	if k, ok := b.Eval.Value(x).(*ast.Constant); ok {
		if s, ok := b.Eval.Value(sign).(*ast.Constant); ok {
			return number(k.T, k.P, k.T.FloatFormat().CopySign(k.Value, s.Value))
		}
	}
	return operationAt(x.Type(), x.Pos(), ast.CopySign, x, sign)
}

func (b *expansion) isFloatArgument(x ast.Expr) bool {
	if !x.Type().IsFloat() {
		b.Diag.Errorf(x.Pos(),
			"floating point classification requires argument of floating point type (passed in '%s')", x.Type())
	}
	return x.Type().IsFloat()
}

// classified makes a __bf16 a float, which is of the same class.
func (b *expansion) classified(x ast.Expr) ast.Expr {
	if x.Type().Kind == types.BFloat16 {
		return b.Sema.Convert(x, b.types.Basic(types.Float))
	}
	return x
}

// asking returns the expansion of a builtin that asks one thing of a floating value.
func asking(test func(*floatValue) ast.Expr) func(*expansion) ast.Expr {
	return func(b *expansion) ast.Expr {
		if !b.isFloatArgument(b.Args[0]) {
			return b.bad()
		}
		return b.Sema.Share(b.classified(b.Args[0]), func(x func() ast.Expr) ast.Expr {
			return test(&floatValue{b, x})
		})
	}
}

// floatValue is a value that is being classified. The tests have its position.
type floatValue struct {
	b *expansion
	x func() ast.Expr
}

func (v *floatValue) format() constant.FloatFormat { return v.x().Type().FloatFormat() }

func (v *floatValue) int(n int64) ast.Expr {
	t := v.b.types.Int
	return number(t, v.x().Pos(), t.IntFormat().FromInt64(n))
}

func (v *floatValue) binary(op token.Kind, x, y ast.Expr) ast.Expr {
	return v.b.Sema.Binary(op, x, y, v.x().Pos())
}

// mustBeQuiet reports whether comparing v could raise an exception that the program sees.
func (v *floatValue) mustBeQuiet() bool {
	_, isKnown := v.x().(*ast.Constant)
	return v.b.Eval.HeedsEnvironment && !isKnown
}

func (v *floatValue) sizeIs(op token.Kind, limit constant.Value) ast.Expr {
	size := v.b.magnitude(v.x())
	t, pos := v.x().Type(), v.x().Pos()
	if v.mustBeQuiet() {
		t = v.b.types.BitIntOf(int64(t.Bits), false) // magnitudes are ordered as their bits are
		size = operationAt(t, pos, ast.Bitcast, size)
	}
	return v.binary(op, size, number(t, pos, limit))
}

func (v *floatValue) isNaN() ast.Expr {
	if v.mustBeQuiet() {
		return v.sizeIs(token.Greater, v.format().Infinity())
	}
	return v.binary(token.NotEqual, v.x(), v.x())
}

func (v *floatValue) isInfinite() ast.Expr { return v.sizeIs(token.Equal, v.format().Infinity()) }
func (v *floatValue) isFinite() ast.Expr   { return v.sizeIs(token.Less, v.format().Infinity()) }
func (v *floatValue) isZero() ast.Expr     { return v.sizeIs(token.Equal, constant.Value{}) }

func (v *floatValue) isNormal() ast.Expr {
	return v.binary(token.Amp, v.isFinite(), v.sizeIs(token.GreaterEqual, v.format().LeastNormal()))
}

func (v *floatValue) isSubnormal() ast.Expr {
	isNonzero := v.sizeIs(token.Greater, constant.Value{})
	return v.binary(token.Amp, isNonzero, v.sizeIs(token.Less, v.format().LeastNormal()))
}

func (v *floatValue) isNegative() ast.Expr {
	return v.binary(token.Less, v.b.copySign(v.b.Sema.Convert(v.int(1), v.x().Type()), v.x()), v.int(0))
}

func (v *floatValue) signOfInfinity() ast.Expr {
	choose, pos := v.b.Sema.Conditional, v.x().Pos()
	return choose(v.isInfinite(), choose(v.isNegative(), v.int(-1), v.int(1), pos), v.int(0), pos)
}

// testFloatClasses checks isfpclass and issignaling. Each class is a range of encodings, so no exception is raised.
func (b *expansion) testFloatClasses() ast.Expr {
	const signaling, allClasses = 1, 1<<10 - 1
	if !b.isFloatArgument(b.Args[0]) || len(b.Args) > 1 && !b.InRange(1, allClasses, b.Diag) {
		return b.bad()
	}
	classes := int64(signaling)
	if len(b.Args) > 1 {
		classes = b.Number(1)
	}
	t := b.Args[0].Type()
	format, bits := t.FloatFormat(), b.types.BitIntOf(int64(t.Bits), false)
	encoding := func(v constant.Value) *big.Int { return bits.IntFormat().Big(v) }
	one, sign := big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), uint(t.Bits-1))
	infinity := encoding(format.Infinity())
	starts := [...]*big.Int{
		new(big.Int), one, encoding(format.LeastNormal()), infinity, new(big.Int).Add(infinity, one),
		encoding(format.NaN(new(big.Int), true)), sign,
	}
	encoded := func(n *big.Int) ast.Expr { return number(bits, b.Pos, bits.IntFormat().FromBig(n)) }
	return b.Sema.Share(b.operation(bits, ast.Bitcast, b.Args[0]), func(x func() ast.Expr) ast.Expr {
		result := b.int(0)
		// The bit of the mask for zero, subnormal, normal, infinite, signalling and quiet: positive, then negative.
		for i, bit := range [...]int{6, 7, 8, 9, 0, 1, 5, 4, 3, 2, 0, 1} {
			if classes>>bit&1 == 0 {
				continue
			}
			start, length := starts[i%6], new(big.Int).Sub(starts[i%6+1], starts[i%6])
			if i >= 6 {
				start = new(big.Int).Add(start, sign)
			}
			isWithin := b.binary(token.Less, b.binary(token.Minus, x(), encoded(start)), encoded(length))
			result = b.binary(token.Pipe, result, isWithin)
		}
		return result
	})
}

// classifyFloat checks fpclassify, whose first arguments are the answers for NaN, infinite, normal, subnormal and zero.
func (b *expansion) classifyFloat() ast.Expr {
	if !b.isFloatArgument(b.Args[5]) {
		return b.bad()
	}
	return b.Sema.Share(b.classified(b.Args[5]), func(x func() ast.Expr) ast.Expr {
		answer := b.Args[4]
		v := &floatValue{b, x}
		for i, test := range [...]func() ast.Expr{v.isNaN, v.isInfinite, v.isNormal, v.isSubnormal} {
			answer = b.Sema.Conditional(test(), b.Args[i], answer, b.Pos)
		}
		return answer
	})
}

// compareFloats checks the comparisons that raise no exception for a quiet NaN.
// NotEqual stands for islessgreater, and no operator for isunordered.
func (b *expansion) compareFloats() ast.Expr {
	left, right := b.Args[0], b.Args[1]
	if !left.Type().IsReal() || !right.Type().IsReal() || !left.Type().IsFloat() && !right.Type().IsFloat() {
		return b.errorf(b.Pos, "ordered compare requires two args of floating point type ('%s' and '%s')",
			left.Type(), right.Type())
	}
	if b.op != token.EOF && b.op != token.NotEqual {
		return b.compareQuietly(b.op, left, right)
	}
	return b.Sema.Share(left, func(x func() ast.Expr) ast.Expr {
		return b.Sema.Share(right, func(y func() ast.Expr) ast.Expr {
			if b.op == token.EOF {
				return b.binary(token.Pipe, b.binary(token.NotEqual, x(), x()), b.binary(token.NotEqual, y(), y()))
			}
			less, greater := b.compareQuietly(token.Less, x(), y()), b.compareQuietly(token.Greater, x(), y())
			return b.binary(token.Pipe, less, greater)
		})
	})
}

func (b *expansion) compareQuietly(op token.Kind, x, y ast.Expr) ast.Expr {
	e := b.binary(op, x, y)
	if comparison, ok := e.(*ast.Binary); ok {
		comparison.Marks |= ast.Quiet
	}
	return e
}

func (b *expansion) complexOfParts() ast.Expr {
	re, im := b.Args[0], b.Args[1]
	if !re.Type().IsFloat() || !types.Compatible(re.Type(), im.Type()) {
		return b.errorf(b.Pos, "__builtin_complex takes two arguments of the same real floating type ('%s' and '%s')",
			re.Type(), im.Type())
	}
	return operationAt(b.types.ComplexOf(re.Type()), re.Pos(), ast.MakeComplex, re, im)
}

func (b *expansion) complexPart(imaginary bool) ast.Expr {
	return b.Sema.Rvalue(b.Sema.Member(b.Args[0], b.Args[0].Type().Part(imaginary), b.Pos))
}

func (b *expansion) conjugate() ast.Expr {
	return &ast.Unary{Node: ast.Node{T: b.result, P: b.Pos, Op: token.Tilde}, X: b.Args[0]}
}
