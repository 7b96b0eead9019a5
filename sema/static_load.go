package sema

import (
	"sort"

	"minicc/ast"
	"minicc/constant"
	"minicc/types"
)

// This file reads values out of objects whose contents are known before the program runs.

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
		c.liberties.variable = c.liberties.variable || o.Name != "" && !o.Is(ast.Constexpr)
	} else if _, isRef := root.(*ast.Ref); isRef && o.Name == "" && o.Storage == ast.Static {
		whole = o.Init // a compound literal at file scope, read where it is written
	}
	if whole == nil {
		return nil
	}
	if field := ast.BitField(e); field != nil {
		return c.extract(whole, offset*8+int64(field.Shift), int64(field.Width), e.T)
	}
	return c.extract(whole, offset*8, e.T.Size*8, e.T)
}

// hasFixedValue reports whether a variable always holds its initializer, which is static data.
func hasFixedValue(o *ast.Object) bool {
	if o.Init == nil || !o.Is(ast.Literal) && (!o.Type.IsConst() || o.Type.IsVolatile() || o.Is(ast.Weak)) {
		return false
	}
	return o.Storage != ast.Automatic || o.Is(ast.StaticInit)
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
