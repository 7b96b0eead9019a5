package codegen

import (
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// An automatic object gets its initializer in two steps. First comes a
// background that settles every byte: zeros, or a copy of a constant that holds
// the static ranges. Then the remaining ranges are stored one by one.

const (
	smallObject = 32 // bytes; one this small is copied from a constant however empty
	fewStores   = 6
	shortRepeat = 16 // bytes; a longer repeat is a loop, so that the IR follows the text
)

func (g *emitter) initList(to place, list *ast.InitList) {
	for _, temporary := range list.Setup {
		g.discard(temporary)
	}
	to = g.settled(to)
	var static []ast.Range
	var staticBits, coveredBits int64
	for _, r := range list.Ranges {
		if isBackground(&r) {
			static, staticBits = append(static, r), staticBits+r.Width
		}
		if fillsItsRange(&r) {
			coveredBits += r.Width
		}
	}
	allStatic := len(static) == len(list.Ranges)
	sparse := list.Size > smallObject && staticBits < list.Size*8/4 && (len(static) <= fewStores || staticBits < list.Size*8/16)
	if len(static) == 0 || sparse || !allStatic && len(static) <= fewStores {
		if coveredBits < list.Size*8 {
			g.zeroBytes(to, list.Size)
		}
		g.storeRanges(to, list.Ranges, false)
		return
	}
	g.copyStatic(to, &ast.InitList{Node: list.Node, Size: list.Size, Ranges: static}, list.Size)
	g.storeRanges(to, list.Ranges, true)
}

// isBackground reports whether r may be part of a constant that the object is copied from.
func isBackground(r *ast.Range) bool {
	_, repeats := r.Value.(*ast.Repeat)
	return r.IsStatic() && (!repeats || r.Width <= shortRepeat*8)
}

// fillsItsRange reports whether storing r writes all of its bits, without reading any.
func fillsItsRange(r *ast.Range) bool {
	switch v := r.Value.(type) {
	case *ast.Data:
		return true
	case *ast.Repeat:
		return len(v.Ranges) == 1 && v.Ranges[0].Width == v.Stride && fillsItsRange(&v.Ranges[0])
	}
	t := r.Value.Type()
	part := t.Component()
	padded := part.IsFloat() && int64(part.Bits) != part.Size*8 || t.Kind == types.Vector && t.Length*part.Size != t.Size
	return !r.IsBitField() && !padded
}

func (g *emitter) copyStatic(to place, e ast.Expr, size int64) {
	constant := g.privateConstant(func(g *emitter) ir.Constant { return g.staticData(e, size) }, to.align)
	g.copyBytes(to, place{base: g.addressOfSymbol(constant), align: to.align}, size)
}

func (g *emitter) storeRanges(to place, ranges []ast.Range, skipBackground bool) {
	for i := range ranges {
		r := &ranges[i]
		if skipBackground && isBackground(r) {
			continue
		}
		at := to.at(r.Offset / 8)
		switch v := r.Value.(type) {
		case *ast.Data:
			g.copyStatic(at, v, r.Width/8)
		case *ast.Repeat:
			g.storeRepeat(at, v)
		default:
			if r.IsBitField() {
				shift := int32(r.Offset % 8)
				at.field = &types.Field{Shift: shift, Width: int32(r.Width), Unit: (shift + int32(r.Width) + 7) / 8}
			}
			g.initialize(at, v)
		}
	}
}

func (g *emitter) storeRepeat(first place, repeat *ast.Repeat) {
	stride, size := repeat.Stride/8, g.Types.Size
	base, counter := g.address(first), g.temporary(size)
	g.store(counter, ir.Zero(ir.I64), size)
	loop, end := g.b.NewBlock(), g.b.NewBlock()
	g.enterIfReachable(loop)
	index := g.load(counter, size)
	element := place{base: g.b.Offset(ir.InBounds, g.module.Array(stride, ir.I8), base, index), align: first.at(stride).align, volatile: first.volatile}
	g.storeRanges(element, repeat.Ranges, false)
	next := g.b.Binary(ir.Add, 0, index, g.b.Int(ir.I64, 1))
	g.store(counter, next, size)
	g.b.BranchIf(g.b.Compare(ir.NotEqual, next, g.b.Int(ir.I64, repeat.Count)), loop, end)
	g.b.Place(end)
}

// enterIfReachable begins a loop that can only be entered from here.
func (g *emitter) enterIfReachable(block ir.Block) {
	if g.b.Reachable() {
		g.b.Enter(block)
	}
}
