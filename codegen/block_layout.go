package codegen

import (
	"cmp"
	"slices"

	"minicc/ast"
	"minicc/types"
)

// This file lays out block literals and __block cells as the Blocks ABI says,
// and where it is silent exactly as clang does.

// The flags of a block literal and of a __block cell.
const (
	blockIsNoEscape     = 1 << 23
	blockHasCopyDispose = 1 << 25
	blockIsGlobal       = 1 << 28
	blockUsesStret      = 1 << 29
	blockHasSignature   = 1 << 30
)

// fieldFlags tell _Block_object_assign and _Block_object_dispose what a pointer is.
type fieldFlags int64

const (
	fieldIsPlain  fieldFlags = 0
	fieldIsObject fieldFlags = 3
	fieldIsBlock  fieldFlags = 7
	fieldIsByref  fieldFlags = 8
	byrefCaller   fieldFlags = 128
)

func fieldFlagsOf(t *types.Type) fieldFlags {
	switch {
	case t.IsAtomic():
	case t.Kind == types.Block:
		return fieldIsBlock
	case t.Traits&types.RetainedObject != 0:
		return fieldIsObject
	}
	return fieldIsPlain
}

// blockHeader holds the offsets of what every literal begins with, after the isa pointer.
type blockHeader struct{ flags, reserved, invoke, descriptor, size int64 }

func (u *unit) blockHeader() blockHeader {
	pointer := u.target.Pointer.Size
	return blockHeader{pointer, pointer + 4, pointer + 8, 2*pointer + 8, 3*pointer + 8}
}

// blockField is a capture's place in a literal.
type blockField struct {
	object              *ast.Object
	offset, size, align int64
	flags               fieldFlags
}

type blockLayout struct {
	fields      []blockField // by offset
	size, align int64        // the size is not rounded up
}

func (u *unit) layoutOf(literal *ast.BlockLiteral) blockLayout {
	pointer := u.target.Pointer
	l := blockLayout{size: u.blockHeader().size, align: pointer.Align}
	var waiting []blockField
	for _, capture := range literal.Captures {
		switch o := capture.Object; {
		case o.Is(ast.Byref):
			waiting = append(waiting, blockField{object: o, size: pointer.Size, align: pointer.Align, flags: fieldIsByref})
		case !capture.Constant:
			waiting = append(waiting, blockField{object: o, size: o.Type.Size, align: o.Align(), flags: fieldFlagsOf(o.Type)})
		}
	}
	if len(waiting) == 0 {
		return l
	}
	// The most aligned go first; then objects, blocks, __block cells, and the rest.
	rank := func(f blockField) uint8 { return uint8(f.flags - 1) }
	slices.SortStableFunc(waiting, func(a, b blockField) int { return cmp.Or(cmp.Compare(b.align, a.align), cmp.Compare(rank(a), rank(b))) })
	l.align = max(l.align, waiting[0].align)

	// If the header ends short of the greatest alignment, less aligned fields fill the gap.
	endAlign := func() int64 { return l.size & -l.size }
	if first := slices.IndexFunc(waiting, func(f blockField) bool { return f.align <= endAlign() }); first > 0 {
		last := first
		for ; last < len(waiting) && endAlign() < l.align; last++ {
			l.add(waiting[last])
		}
		waiting = slices.Delete(waiting, first, last)
	}
	for _, field := range waiting {
		l.add(field)
	}
	return l
}

func (l *blockLayout) add(field blockField) {
	field.offset = types.AlignUp(l.size, field.align)
	l.fields, l.size = append(l.fields, field), field.offset+field.size
}

// cellLayout describes the cell of a __block variable, which begins with an isa pointer.
type cellLayout struct {
	forwarding, flags, sizeField, keep, dispose, variable int64 // offsets
	size, align                                           int64
	field                                                 fieldFlags // if not plain, the cell has helpers
}

func (u *unit) cellOf(o *ast.Object) cellLayout {
	pointer := u.target.Pointer.Size
	c := cellLayout{forwarding: pointer, flags: 2 * pointer, sizeField: 2*pointer + 4, field: fieldFlagsOf(o.Type)}
	end := 2*pointer + 8
	if c.field != fieldIsPlain {
		c.keep, c.dispose, end = end, end+pointer, end+2*pointer
	}
	c.variable, c.align = types.AlignUp(end, o.Align()), max(o.Align(), pointer)
	c.size = types.AlignUp(c.variable+o.Type.Size, pointer)
	return c
}
