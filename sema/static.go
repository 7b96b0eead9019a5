package sema

import (
	"minicc/ast"
	"minicc/token"
	"minicc/types"
)

// This file evaluates expressions whose value is known before the program runs.
// Beyond the numbers that are already folded, those are addresses, the values
// of const variables, and aggregates of all these.

// liberties are what staticValue has folded though ISO C keeps it out of constant expressions.
type liberties struct{ comma, variable bool }

// staticValue returns a value in a form that ast.IsStaticData accepts, or nil if it has none.
func (c *Checker) staticValue(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.Constant, *ast.StaticAddress, *ast.LabelAddress, *ast.BlockLiteral:
		if ast.IsStaticData(e) {
			return e
		}
	case *ast.InitList:
		return c.staticList(e)
	case *ast.Address:
		if o, offset := c.staticPlace(e.X); o != nil && o.Storage == ast.Static {
			return &ast.StaticAddress{Node: e.Node, Object: o, Offset: offset}
		}
	case *ast.Load:
		if arg := c.actual(e); arg != nil {
			return c.staticValue(arg)
		}
		return c.staticLoad(e)
	case *ast.Call:
		return c.staticCall(e)
	case *ast.Offset:
		if index, ok := c.staticValue(e.Index).(*ast.Constant); ok {
			return c.displace(e.Node, c.staticValue(e.Pointer), index.Value.Int64()*e.Stride)
		}
	case *ast.Convert:
		return c.staticConversion(e)
	case *ast.Unary:
		return c.staticUnary(e)
	case *ast.Binary:
		return c.staticBinary(e)
	case *ast.Logical:
		truth, known := c.staticTruth(e.X)
		if known && truth != (e.Op == token.OrOr) {
			truth, known = c.staticTruth(e.Y)
		}
		if known {
			return c.truthValue(e.P, truth)
		}
	case *ast.Conditional:
		if truth, known := c.staticTruth(e.Test); known && truth {
			return c.staticValue(e.Then)
		} else if known {
			return c.staticValue(e.Else)
		}
	case *ast.Comma:
		if !ast.HasEffects(e.X) {
			c.liberties.comma = c.liberties.comma || e.Op == token.Comma
			return c.staticValue(e.Y)
		}
	case *ast.StatementExpr:
		if len(e.Body.List) == 0 && e.Result != nil {
			return c.staticValue(e.Result)
		}
	case *ast.Builtin:
		return c.staticBuiltin(e)
	}
	return nil
}

func (c *Checker) staticList(e *ast.InitList) ast.Expr {
	if ast.IsStaticData(e) {
		return e
	}
	in := c.newInitializer(e.T, e.P)
	defer c.retire(in)
	for _, r := range e.Ranges {
		if _, isRepeat := r.Value.(*ast.Repeat); isRepeat {
			return nil
		}
		in.put(r)
	}
	if list := in.finish(e.T); len(e.Setup) == 0 && ast.IsStaticData(list) {
		return list
	}
	return nil
}

func (c *Checker) staticBuiltin(e *ast.Builtin) ast.Expr {
	if e.Operation.IsLanewise() {
		return c.staticLanewise(e)
	}
	switch e.Operation {
	case ast.MakeComplex:
		re, ok1 := c.staticValue(e.Args[0]).(*ast.Constant)
		im, ok2 := c.staticValue(e.Args[1]).(*ast.Constant)
		if ok1 && ok2 {
			return c.complexData(e.Node, complexValue{Re: re.Value, Im: im.Value})
		}
	case ast.IsConstant:
		if c.actuals != nil {
			return c.truthValue(e.P, c.staticValue(e.Args[0]) != nil)
		}
		if !c.speculating {
			return c.truthValue(e.P, false)
		}
	case ast.ObjectSize:
		if size := c.knownSize(e.Args[0], sizingIn(e)); c.actuals != nil && size >= 0 {
			return c.integer(e.T, e.P, size)
		}
	case ast.Expect:
		return c.staticValue(e.Args[0])
	case ast.Bitcast:
		return c.staticBitcast(e)
	case ast.Shuffle:
		return c.staticShuffle(e)
	case ast.Splat:
		return c.staticLanes(e.Node, nil, func([]*ast.Constant) ast.Expr { return c.staticValue(e.Args[0]) })
	}
	return nil
}

// displace returns a static pointer or address-sized integer, moved by some bytes.
func (c *Checker) displace(n ast.Node, base ast.Expr, bytes int64) ast.Expr {
	switch base := base.(type) {
	case *ast.Constant:
		return c.integer(n.T, n.P, base.Value.Int64()+bytes)
	case *ast.StaticAddress:
		return &ast.StaticAddress{Node: n, Object: base.Object, Offset: base.Offset + bytes}
	}
	return nil
}

// staticTruth reports whether a scalar is other than zero, if that is known.
func (c *Checker) staticTruth(e ast.Expr) (truth, known bool) {
	if e.Type().Kind == types.Complex {
		z, ok := c.complexParts(e)
		in := partArithmetic{part: e.Type().Elem}
		return ok && !(in.isZero(z.Re) && in.isZero(z.Im)), ok
	}
	return ast.Truth(c.staticValue(e))
}

// settled returns a test as a constant if it is known, so that the code that it rules out refers to nothing.
func (c *Checker) settled(test ast.Expr) ast.Expr {
	if _, isConstant := test.(*ast.Constant); isConstant || isBad(test) {
		return test
	}
	c.speculating = true
	truth, known := c.staticTruth(test)
	if c.speculating = false; known {
		return c.truthValue(test.Pos(), truth)
	}
	return test
}

func (c *Checker) staticConversion(e *ast.Convert) ast.Expr {
	from := e.X.Type()
	switch {
	case e.T.Kind == types.Vector:
		return c.staticLanes(e.Node, []ast.Expr{e.X}, func(x []*ast.Constant) ast.Expr { return c.convert(x[0], e.T.Elem) })
	case !e.T.IsScalar():
		return nil
	case from.Kind == types.Complex && c.heedsEnvironment():
		return nil
	case from.Kind == types.Complex || e.T.Kind == types.Complex:
		return c.staticComplexConversion(e)
	}
	value := c.staticValue(e.X)
	if k, ok := value.(*ast.Constant); ok {
		if !c.mayFoldConversion(k, e.T) {
			return nil
		}
		return c.constant(e.T, e.P, foldConversion(k.Value, from, e.T))
	}
	if truth, known := ast.Truth(value); e.T.Kind == types.Bool {
		if !known {
			return nil
		}
		return c.Boolean(truth, e.P)
	}
	keepsAddress := !e.T.IsFloat() && e.T.Size == c.Target.Pointer.Size
	switch v := value.(type) {
	case *ast.StaticAddress:
		if keepsAddress {
			return c.displace(e.Node, v, 0)
		}
	case *ast.LabelAddress:
		if keepsAddress || v.Base != nil && e.T.IsInteger() && e.T.Size < from.Size {
			return &ast.LabelAddress{Node: e.Node, Label: v.Label, Base: v.Base}
		}
	case *ast.BlockLiteral:
		if keepsAddress {
			return &ast.BlockLiteral{Node: e.Node, Invoke: v.Invoke}
		}
	}
	return nil
}

func (c *Checker) staticUnary(e *ast.Unary) ast.Expr {
	if e.X.Type().Kind == types.Complex {
		return c.staticComplexUnary(e)
	}
	if e.T.Kind == types.Vector {
		return c.staticLanes(e.Node, []ast.Expr{e.X}, func(x []*ast.Constant) ast.Expr { return c.constant(x[0].T, e.P, foldUnary(e.Op, x[0])) })
	}
	value := c.staticValue(e.X)
	if k, ok := value.(*ast.Constant); ok {
		return c.constant(e.T, e.P, foldUnary(e.Op, k))
	}
	if truth, known := ast.Truth(value); known && e.Op == token.Not {
		return c.truthValue(e.P, !truth)
	}
	return nil
}

func (c *Checker) staticBinary(e *ast.Binary) ast.Expr {
	if c.heedsEnvironment() && e.X.Type().Component().IsFloat() {
		return nil
	}
	if e.X.Type().Kind == types.Complex || e.Y.Type().Kind == types.Complex {
		return c.staticComplexBinary(e)
	}
	if e.T.Kind == types.Vector {
		return c.staticVectorBinary(e)
	}
	y := c.staticValue(e.Y)
	if y == nil {
		return nil
	}
	x := c.staticValue(e.X)
	if _, isNumber := x.(*ast.Constant); isNumber {
		if _, both := y.(*ast.Constant); both {
			if folded, ok := c.binary(e.Op, e.T, x, y, e.P).(*ast.Constant); ok {
				return folded
			}
			return nil
		}
		if e.Op == token.Plus || ast.IsEquality(e.Op) {
			x, y = y, x
		}
	}
	switch x := x.(type) {
	case *ast.StaticAddress:
		return c.addressArithmetic(e, x, y)
	case *ast.LabelAddress:
		if y, ok := y.(*ast.LabelAddress); ok && e.Op == token.Minus && x.Base == nil && y.Base == nil {
			return &ast.LabelAddress{Node: e.Node, Label: x.Label, Base: y.Label}
		}
	}
	return nil
}

func (c *Checker) addressArithmetic(e *ast.Binary, x *ast.StaticAddress, y ast.Expr) ast.Expr {
	switch y := y.(type) {
	case *ast.Constant:
		switch {
		case e.Op == token.Plus:
			return c.displace(e.Node, x, y.Value.Int64())
		case e.Op == token.Minus:
			return c.displace(e.Node, x, -y.Value.Int64())
		case ast.IsEquality(e.Op) && y.Value.IsZero() && !x.Object.MayBeAbsent():
			return c.truthValue(e.P, e.Op == token.NotEqual)
		}
	case *ast.StaticAddress:
		if x.Object == y.Object && (e.Op == token.Minus || ast.IsComparison(e.Op)) {
			return c.binary(e.Op, e.T, c.integer(c.types.Long, e.P, x.Offset), c.integer(c.types.Long, e.P, y.Offset), e.P)
		}
		if ast.IsEquality(e.Op) && isWithinOwnStorage(x) && isWithinOwnStorage(y) {
			return c.truthValue(e.P, e.Op == token.NotEqual)
		}
	}
	return nil
}

// isWithinOwnStorage reports whether an address cannot also be one in another object.
func isWithinOwnStorage(a *ast.StaticAddress) bool {
	o := a.Object
	return o.Is(ast.Defined) && !o.Is(ast.Weak|ast.Literal) && o.Details == nil && a.Offset >= 0 && a.Offset < o.Type.Size
}
