package sema

import (
	"sort"

	"minicc/ast"
	"minicc/constant"
	"minicc/token"
	"minicc/types"
)

// This file evaluates expressions whose value is known before the program runs.
// Beyond the numbers that are already folded, those are addresses, the values
// of const variables, and aggregates of all these.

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
		return c.staticLoad(e)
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
		if !hasEffects(e.X) {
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
	switch e.Operation {
	case ast.MakeComplex:
		re, ok1 := c.staticValue(e.Args[0]).(*ast.Constant)
		im, ok2 := c.staticValue(e.Args[1]).(*ast.Constant)
		if ok1 && ok2 {
			return c.complexData(e.Node, complexValue{re: re.Value, im: im.Value})
		}
	case ast.IsConstant:
		if !c.speculating {
			return c.truthValue(e.P, false)
		}
	case ast.Expect:
		return c.staticValue(e.Args[0])
	case ast.Bitcast:
		return c.staticBitcast(e)
	case ast.Splat:
		return c.staticLanes(e.Node, nil, func([]*ast.Constant) ast.Expr { return c.staticValue(e.Args[0]) })
	}
	return nil
}

// staticPlace finds the object that an lvalue is part of, and where in it.
func (c *Checker) staticPlace(e ast.Expr) (o *ast.Object, offset int64) {
	switch e := e.(type) {
	case *ast.Ref:
		return e.Object, 0
	case *ast.Temporary:
		return e.Object, 0
	case *ast.Member:
		o, offset = c.staticPlace(e.X)
		return o, offset + e.Field.Offset
	case *ast.Deref:
		if address, ok := c.staticValue(e.X).(*ast.StaticAddress); ok {
			return address.Object, address.Offset
		}
	}
	return nil, 0
}

func (c *Checker) staticLoad(e *ast.Load) ast.Expr {
	if e.X.Type().IsVolatile() {
		return nil
	}
	var whole ast.Expr
	var offset int64
	root := e.X
	for member, ok := root.(*ast.Member); ok; member, ok = root.(*ast.Member) {
		root, offset = member.X, offset+member.Field.Offset
	}
	if temporary, ok := root.(*ast.Temporary); ok {
		whole = c.staticValue(temporary.Object.Init)
	} else if !ast.IsLvalue(root) {
		whole = c.staticValue(root)
	} else if o, start := c.staticPlace(root); o != nil && hasFixedValue(o) {
		whole, offset = o.Init, offset+start
	} else if _, isRef := root.(*ast.Ref); isRef && o.Name == "" && o.Storage == ast.Static {
		whole = o.Init // a compound literal at file scope, read where it is written
	}
	if whole == nil {
		return nil
	}
	if field := bitField(e); field != nil {
		return c.extract(whole, offset*8+int64(field.Shift), int64(field.Width), e.T)
	}
	return c.extract(whole, offset*8, e.T.Size*8, e.T)
}

// hasFixedValue reports whether a variable always holds its initializer, which is static data.
func hasFixedValue(o *ast.Object) bool {
	if o.Init == nil || !o.Is(ast.Literal) && (!o.Type.IsConst() || o.Type.IsVolatile() || o.Is(ast.Weak)) {
		return false
	}
	return o.Storage != ast.Automatic || ast.IsStaticData(o.Init)
}

// extract returns the value of type t in some bits of static data, or nil if that is not one whole value there.
func (c *Checker) extract(whole ast.Expr, offset, width int64, t *types.Type) ast.Expr {
	pos := whole.Pos()
	all := ast.Range{Width: whole.Type().Size * 8, Value: whole}
	ranges := []ast.Range{all}
	switch whole := whole.(type) {
	case *ast.InitList:
		ranges, all.Width = whole.Ranges, whole.Size*8
	case *ast.Data:
		all.Width = int64(len(whole.Bytes)) * 8
		ranges[0] = all
	}
	if offset < 0 || offset+width > all.Width {
		return nil
	}
	first := sort.Search(len(ranges), func(i int) bool { return ranges[i].End() > offset })
	cutter := rangeCutter{c: c}
	var pieces []ast.Range
	for _, r := range ranges[first:] {
		if r.Offset >= offset+width {
			break
		}
		pieces = cutter.clip(pieces, r, offset, offset+width)
	}
	shiftRanges(pieces, -offset)
	switch {
	case cutter.lostBits:
		return nil
	case !t.IsScalar() || t.Kind == types.Complex:
		return &ast.InitList{Node: node(t, pos), Size: t.Size, Ranges: pieces}
	case len(pieces) == 0:
		return c.constant(t, pos, constant.Value{})
	case pieces[0].Width != width:
		return nil
	}
	return c.reinterpret(pieces[0].Value, width, t)
}

// reinterpret returns the low bits of a static scalar as another type.
func (c *Checker) reinterpret(e ast.Expr, width int64, t *types.Type) ast.Expr {
	var value constant.Value
	format := constant.IntFormat{Bits: int(width)}
	switch e := e.(type) {
	case *ast.Data:
		value = constant.FromBytes(e.Bytes)
	case *ast.Constant:
		value = format.Convert(e.Value, e.T.IntFormat())
	case *ast.Repeat:
		return nil
	default:
		if t.IsAddress() || t.IsInteger() {
			return c.staticConversion(&ast.Convert{Node: node(t, e.Pos()), X: e})
		}
		return nil
	}
	stored := constant.IntFormat{Bits: min(int(width), int(t.Bits)), Signed: t.Signed}
	return c.constant(t, e.Pos(), t.IntFormat().Convert(stored.Convert(value, format), stored))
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
		return ok && !(in.isZero(z.re) && in.isZero(z.im)), ok
	}
	return truthOf(c.staticValue(e))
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

func truthOf(static ast.Expr) (truth, known bool) {
	switch v := static.(type) {
	case nil:
		return false, false
	case *ast.Constant:
		return isTrue(v), true
	case *ast.StaticAddress:
		return true, !v.Object.Is(ast.Weak)
	case *ast.LabelAddress:
		return true, v.Base == nil
	}
	return true, true
}

func (c *Checker) staticConversion(e *ast.Convert) ast.Expr {
	from := e.X.Type()
	switch {
	case e.T.Kind == types.Vector:
		return c.staticLanes(e.Node, []ast.Expr{e.X}, func(x []*ast.Constant) ast.Expr { return c.convert(x[0], e.T.Elem) })
	case !e.T.IsScalar():
		return nil
	case from.Kind == types.Complex || e.T.Kind == types.Complex:
		return c.staticComplexConversion(e)
	}
	value := c.staticValue(e.X)
	if k, ok := value.(*ast.Constant); ok {
		return c.constant(e.T, e.P, foldConversion(k.Value, from, e.T))
	}
	if truth, known := truthOf(value); e.T.Kind == types.Bool {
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
	if truth, known := truthOf(value); known && e.Op == token.Not {
		return c.truthValue(e.P, !truth)
	}
	return nil
}

func (c *Checker) staticBinary(e *ast.Binary) ast.Expr {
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
		if e.Op == token.Plus || isEquality(e.Op) {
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
		case isEquality(e.Op) && y.Value.IsZero() && !x.Object.Is(ast.Weak):
			return c.truthValue(e.P, e.Op == token.NotEqual)
		}
	case *ast.StaticAddress:
		if x.Object == y.Object && (e.Op == token.Minus || ast.IsComparison(e.Op)) {
			return c.binary(e.Op, e.T, c.integer(c.types.Long, e.P, x.Offset), c.integer(c.types.Long, e.P, y.Offset), e.P)
		}
		if isEquality(e.Op) && isWithinOwnStorage(x) && isWithinOwnStorage(y) {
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
