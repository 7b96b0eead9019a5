package codegen

import (
	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
	"minicc/token"
	"minicc/types"
)

// complex emits an expression of complex type.
func (g *emitter) complex(e ast.Expr) operand {
	part := e.Type().Elem
	switch e := e.(type) {
	case *ast.Load:
		return g.loadOperand(g.lvalue(e.X), e.T)
	case *ast.Placeholder:
		return g.placeholder(e)
	case *ast.Convert:
		from := e.X.Type().Component()
		z := g.evaluate(e.X)
		if !z.im.Exists() {
			return operand{re: g.convert(z.re, from, part), im: ir.Zero(g.valueType(part))}
		}
		return operand{re: g.convert(z.re, from, part), im: g.convert(z.im, from, part)}
	case *ast.Unary:
		z := g.complex(e.X)
		if e.Op == token.Minus {
			z.re = g.negate(z.re, part)
		}
		return operand{re: z.re, im: g.negate(z.im, part)}
	case *ast.Binary:
		return g.complexArithmetic(e.Op, g.evaluate(e.X), g.evaluate(e.Y), e.T)
	}
	return g.general(e)
}

func (g *emitter) complexToReal(e *ast.Convert) ir.Value {
	if e.T.Kind == types.Bool {
		return g.condition(e.X)
	}
	return g.convert(g.complex(e.X).re, e.X.Type().Elem, e.T)
}

// complexArithmetic follows C17 Annex G. An operand without an imaginary part is real, and that part takes no part.
func (g *emitter) complexArithmetic(op token.Kind, x, y operand, t *types.Type) operand {
	part, additive := t.Elem, op == token.Plus || op == token.Minus
	apply := func(a, b ir.Value) ir.Value { return g.arithmetic(op, a, b, part) }
	switch {
	case additive && !y.im.Exists():
		return operand{re: apply(x.re, y.re), im: x.im}
	case op == token.Plus && !x.im.Exists():
		return operand{re: apply(x.re, y.re), im: y.im}
	case op == token.Minus && !x.im.Exists():
		return operand{re: apply(x.re, y.re), im: g.negate(y.im, part)}
	case additive:
		return operand{re: apply(x.re, y.re), im: apply(x.im, y.im)}
	case !y.im.Exists():
		return operand{re: apply(x.re, y.re), im: apply(x.im, y.re)}
	case op == token.Star && !x.im.Exists():
		return operand{re: apply(x.re, y.re), im: apply(x.re, y.im)}
	case !x.im.Exists():
		x.im = ir.Zero(x.re.Type)
	}
	if part.IsFloat() && op == token.Slash {
		return g.complexLibraryCall("__div", x, y, t)
	}
	z := g.textbook(op, x, y, part)
	if !part.IsFloat() || g.options.FastMath {
		return z
	}
	// Two NaNs may stand for an infinity, which the library recovers.
	lost, end := g.b.NewBlock(), g.b.NewBlock()
	bothNaN := g.b.Binary(ir.And, 0, g.b.Compare(ir.Unordered, z.re, z.re), g.b.Compare(ir.Unordered, z.im, z.im))
	re, im := g.b.Carry(z.re), g.b.Carry(z.im)
	g.b.BranchIf(bothNaN, lost, end)
	g.b.Place(lost)
	z = g.complexLibraryCall("__mul", x, y, t)
	recoveredRe, recoveredIm := g.b.Carry(z.re), g.b.Carry(z.im)
	g.b.Place(end)
	return operand{re: g.b.Phi(re, recoveredRe), im: g.b.Phi(im, recoveredIm)}
}

// textbook multiplies or divides by the schoolbook formula.
func (g *emitter) textbook(op token.Kind, x, y operand, part *types.Type) operand {
	apply := func(op token.Kind, a, b ir.Value) ir.Value { return g.arithmetic(op, a, b, part) }
	ac, bd := apply(token.Star, x.re, y.re), apply(token.Star, x.im, y.im)
	ad, bc := apply(token.Star, x.re, y.im), apply(token.Star, x.im, y.re)
	if op == token.Star {
		return operand{re: apply(token.Minus, ac, bd), im: apply(token.Plus, ad, bc)}
	}
	norm := apply(token.Plus, apply(token.Star, y.re, y.re), apply(token.Star, y.im, y.im))
	return operand{re: apply(token.Slash, apply(token.Plus, ac, bd), norm), im: apply(token.Slash, apply(token.Minus, bc, ad), norm)}
}

// complexLibraryCall calls a function such as __muldc3, which takes the four parts.
func (g *emitter) complexLibraryCall(prefix string, x, y operand, t *types.Type) operand {
	part := t.Elem
	mode := [...]string{ir.Half: "hc3", ir.Float: "sc3", ir.Double: "dc3", ir.X86FP80: "xc3", ir.FP128: "tc3"}[x.re.Type]
	c := g.newConvention(abi.Classify(g.target, types.NativeConvention, t, []*types.Type{part, part, part, part}, 4), 4, false, types.NativeConvention)
	callee := g.madeUp(prefix+mode, func(g *emitter, s *symbol) {
		s.Signature = c.signature
		g.declare(s)
	})
	call := g.beginCall(c, place{})
	for i, v := range [...]ir.Value{x.re, x.im, y.re, y.im} {
		g.passOperand(&c.plan.Args[i], operand{re: v}, part)
	}
	return g.endCall(&call, g.addressOfSymbol(callee), t)
}
