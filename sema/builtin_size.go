package sema

import (
	"math/big"
	"minicc/ast"
	"minicc/diag"
	"minicc/source"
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

// The bits of the builtin's second argument.
const (
	wantsMember  = 1
	wantsMinimum = 2
)

func (c *Checker) objectSize(b *builtinCall) ast.Expr {
	if !c.inRange(b, 1, wantsMember|wantsMinimum) {
		return c.bad(b.pos)
	}
	pointer := b.args[0]
	if pointer.Type().Kind != types.Pointer {
		pointer = c.convertAsAssigned(pointer, c.signatureType('P'), passing)
	}
	return c.sizeAt(pointer, types.Sizing{Kind: uint8(b.number(1)), Dynamic: b.name != "object_size"}, b.pos)
}

// checkedMemory drops the check of a form for _FORTIFY_SOURCE, if the length is known to fit.
func (c *Checker) checkedMemory(b *builtinCall) ast.Expr {
	length, hasLength := b.args[2].(*ast.Constant)
	room, hasRoom := b.args[3].(*ast.Constant)
	if hasLength && hasRoom && length.Value.Uint64() <= room.Value.Uint64() {
		return c.builtin(b.result, b.pos, b.operation, b.args[:3]...)
	}
	return c.callLibrary(b.name, b.signature, b.args, b.pos)
}

// sizeAt returns the number of bytes that follow a pointer, which it does not evaluate for any effects.
func (c *Checker) sizeAt(pointer ast.Expr, how types.Sizing, pos source.Pos) ast.Expr {
	if size := c.knownSize(pointer, how); size >= 0 {
		return c.integer(c.types.Size, pos, size)
	}
	if size := c.passedSize(pointer, how); size != nil {
		return size
	}
	isExact := how.Kind != wantsMember|wantsMinimum
	switch {
	case ast.HasEffects(pointer) || !c.mayLearnLater() || !isExact && !c.inCondition:
		if how.Kind&wantsMinimum != 0 {
			return c.integer(c.types.Size, pos, 0)
		}
		return c.integer(c.types.Size, pos, -1)
	case how.Dynamic && len(c.counts) > 0 && !c.inCondition:
		if size := c.countedSize(pointer, how.Kind&wantsMember != 0); size != nil {
			return c.convert(size, c.types.Size)
		}
	}
	return c.builtin(c.types.Size, pos, ast.ObjectSize, pointer,
		c.Boolean(how.Kind&wantsMinimum != 0, pos), c.Boolean(how.Dynamic, pos), c.Boolean(how.Kind&wantsMember != 0, pos))
}

// sizingIn returns what an ObjectSize node asks for.
func sizingIn(e *ast.Builtin) (how types.Sizing) {
	if e.Args[3].(*ast.Constant).IsTrue() {
		how.Kind = wantsMember
	}
	return how
}

// knownSize returns the number of bytes that follow a pointer, or -1 if its expression does not tell.
func (c *Checker) knownSize(pointer ast.Expr, how types.Sizing) int64 {
	known := c.extentOfPointer(pointer)
	if how.Kind&wantsMember != 0 && known.inMember >= 0 {
		return known.inMember
	}
	return known.inObject
}

func (c *Checker) setAllocSize(o *ast.Object, a *Attribute) {
	t := o.Type
	if t.Kind == types.Pointer {
		t = t.Elem
	}
	if t.Kind != types.Function || t.Signature.Result.Kind != types.Pointer {
		c.Diag.Warnf(diag.IgnoredAttributes, a.pos, "'alloc_size' attribute only applies to functions that return pointers")
		return
	}
	numbers := []int64{a.number, a.second}
	if a.second == 0 {
		numbers = numbers[:1]
	}
	var indexes []int
	for _, n := range numbers {
		if params := t.Signature.Params; n < 1 || n > int64(len(params)) || !params[n-1].Type.IsInteger() {
			c.Diag.Errorf(a.pos, "'alloc_size' attribute must give the number of a parameter of integer type")
			return
		}
		indexes = append(indexes, int(n-1))
	}
	details(o).AllocSize = indexes
}

// extentOfResult is what alloc_size says of a call whose arguments are constant.
func (c *Checker) extentOfResult(e *ast.Call) extent {
	indexes, size := ast.AllocSize(e), big.NewInt(1)
	for _, i := range indexes {
		factor, ok := c.staticValue(e.Args[i]).(*ast.Constant)
		if !ok || factor.T.IntFormat().IsNegative(factor.Value) {
			return extent{-1, -1}
		}
		size.Mul(size, factor.T.IntFormat().Big(factor.Value))
	}
	if indexes == nil || !size.IsInt64() {
		return extent{-1, -1}
	}
	return extent{size.Int64(), size.Int64()}
}

func (c *Checker) extentOfPointer(e ast.Expr) extent {
	switch e := e.(type) {
	case *ast.Convert:
		if e.X.Type().Kind == types.Pointer {
			return c.extentOfPointer(e.X)
		}
	case *ast.Call:
		return c.extentOfResult(e)
	case *ast.Load:
		if arg := c.actual(e); arg != nil {
			return c.extentOfPointer(arg)
		}
		if ref, ok := e.X.(*ast.Ref); ok {
			return c.extentOfConstant(ref.Object)
		}
	case *ast.Comma:
		return c.extentOfPointer(e.Y)
	case *ast.StatementExpr:
		return c.extentOfPointer(e.Result)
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

// extentOfConstant is that of a pointer which is const. One may be initialized from another, or from itself.
func (c *Checker) extentOfConstant(o *ast.Object) extent {
	const longestChain = 16
	isFixed := o.Type.Qualifiers&(types.Const|types.Volatile) == types.Const && !o.Is(ast.Weak)
	if !isFixed || o.Init == nil || c.constantsFollowed == longestChain {
		return extent{-1, -1}
	}
	c.constantsFollowed++
	defer func() { c.constantsFollowed-- }()
	return c.extentOfPointer(o.Init)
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
		x.inMember = e.T.Size
		if e.T.Incomplete || x.inObject < 0 && e.T.IsAggregate() && isTrailing(e) && c.mayBeFlexible(e.T) {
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
