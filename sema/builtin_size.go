package sema

import (
	"minicc/ast"
	"minicc/types"
)

// This file answers __builtin_object_size where the expression alone settles
// it. Otherwise the optimiser gets the question, and may know after inlining.

// extent says how many bytes follow an address. Either count is -1 if it is unknown.
type extent struct{ inObject, inMember int64 }

func (x extent) after(bytes int64) extent {
	move := func(left int64) int64 {
		if left < 0 {
			return left
		}
		return max(left-bytes, 0)
	}
	return extent{move(x.inObject), move(x.inMember)}
}

func (c *Checker) objectSize(b *builtinCall) ast.Expr {
	if !c.inRange(b, 1, 3) {
		return c.bad(b.pos)
	}
	pointer, wantsMember, wantsMinimum := b.args[0], b.number(1)&1 != 0, b.number(1)&2 != 0
	if pointer.Type().Kind != types.Pointer {
		pointer = c.convertAsAssigned(pointer, c.signatureType('P'), passing)
	}
	known := c.extentOfPointer(pointer)
	size := known.inObject
	if wantsMember && known.inMember >= 0 {
		size = known.inMember
	}
	switch {
	case size >= 0:
	case wantsMinimum && (wantsMember || hasEffects(pointer) || c.function == nil):
		size = 0
	case !hasEffects(pointer) && c.function != nil:
		return c.builtin(b.result, b.pos, ast.ObjectSize, pointer, c.Boolean(wantsMinimum, b.pos), c.Boolean(b.name != "object_size", b.pos))
	}
	return c.integer(b.result, b.pos, size)
}

func (c *Checker) extentOfPointer(e ast.Expr) extent {
	switch e := e.(type) {
	case *ast.Convert:
		if e.X.Type().Kind == types.Pointer {
			return c.extentOfPointer(e.X)
		}
	case *ast.Offset:
		if index, ok := c.staticValue(e.Index).(*ast.Constant); ok && index.Value.Int64() >= 0 {
			return c.extentOfPointer(e.Pointer).after(index.Value.Int64() * e.Stride)
		}
	case *ast.Address:
		x := c.extentOfLvalue(e.X)
		if t := e.X.Type(); t.Kind == types.Array && x.inMember > t.Size && e.T.Elem == t.Elem && !t.Variable {
			x.inMember = t.Size // a row of a larger array
		}
		return x
	}
	return extent{-1, -1}
}

func (c *Checker) extentOfLvalue(e ast.Expr) extent {
	switch e := e.(type) {
	case *ast.Ref:
		if t := e.T; !t.Incomplete && !t.Variable && t.Kind != types.Function && !(t.IsRecord() && t.Tag.Flexible) && !e.Object.Is(ast.Weak) {
			return extent{t.Size, t.Size}
		}
	case *ast.Deref:
		return c.extentOfPointer(e.X)
	case *ast.Member:
		x := c.extentOfLvalue(e.X).after(e.Field.Offset)
		// Programs index past an array that ends a structure, into memory allocated for it.
		if x.inMember = e.T.Size; e.T.Incomplete || x.inObject < 0 && e.T.IsAggregate() && isTrailing(e) {
			x.inMember = -1
		}
		return x
	}
	return extent{-1, -1}
}

// isTrailing reports whether nothing follows a member in the outermost object that it is known to be in.
func isTrailing(e *ast.Member) bool {
	tag := e.X.Type().Tag
	if tag == nil || tag.Kind == types.StructTag && e.Field != &tag.Fields[len(tag.Fields)-1] {
		return false
	}
	outer, nested := e.X.(*ast.Member)
	return !nested || isTrailing(outer)
}
