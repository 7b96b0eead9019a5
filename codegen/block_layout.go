package codegen

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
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

// blockField is a capture's place in a literal.
type blockField struct {
	object              *ast.Object
	offset, size, align int64
	flags               fieldFlags
	index               int32 // of its element in the literal's type
}

type blockLayout struct {
	fields      []blockField // by offset
	size, align int64        // the size is not rounded up
}

func (u *unit) layOut(literal *ast.BlockLiteral) blockLayout {
	pointer := u.target.Pointer
	l := blockLayout{size: u.genericLiteral().end, align: pointer.Align}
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

// The elements of the header of a literal, and of a cell.
const (
	blockClassIndex, blockFlagsIndex, blockReservedIndex, blockInvokeIndex, blockDescriptorIndex = 0, 1, 2, 3, 4

	cellClassIndex, cellForwardingIndex, cellFlagsIndex, cellSizeIndex, cellKeepIndex, cellDisposeIndex = 0, 1, 2, 3, 4, 5
)

// headerOf returns a structure that begins with pointers and integers.
func (u *unit) headerOf(elements ...ir.Type) (s structure) {
	for _, t := range elements {
		s.add(u, element{typ: t, offset: s.end, size: u.module.TypeRef(t).Size()})
	}
	return s
}

// literal is all that is known of a block literal before any function is lowered.
type literal struct {
	structure
	fields      []blockField
	size, align int64
	flags       int64
	descriptor  *descriptor
}

// descriptor is shared by the literals that are alike. It and its helpers are numbered in the order of the source.
type descriptor struct {
	number    string
	size      int64
	signature string
	helpers   *blockHelpers // or nil
}

// blockHelpers copy and dispose of the captures that need it.
type blockHelpers struct {
	number string
	fields []blockField
}

// describeBlocks lays out every literal and cell, so that no name depends on which worker comes first.
func (g *emitter) describeBlocks() {
	g.literals = map[*ast.Object]*literal{}
	descriptors, helpers := map[descriptor]*descriptor{}, map[string]*blockHelpers{}
	for _, o := range g.Globals {
		if o.Body == nil || o.Body.Block == nil {
			continue
		}
		l := g.describeLiteral(o.Body.Block)
		wanted := descriptor{size: l.size, signature: g.encodeBlock(o.Type.Signature)}
		if !o.Body.Block.NoEscape {
			wanted.helpers = helpersOf(l.fields, helpers)
		}
		if descriptors[wanted] == nil {
			numbered := wanted
			numbered.number = strconv.Itoa(len(descriptors) + 1)
			descriptors[wanted] = &numbered
		}
		l.descriptor = descriptors[wanted]
		g.literals[o] = l
	}
	g.cells = make(map[*ast.Object]*cell, len(g.Byrefs))
	uses := map[string]int{}
	for _, o := range g.Byrefs {
		g.cells[o] = g.describeCell(o, numbered("block.byref."+o.Name, uses))
	}
}

func (g *emitter) describeLiteral(e *ast.BlockLiteral) *literal {
	layout := g.layOut(e)
	l := &literal{fields: layout.fields, size: layout.size, align: layout.align, flags: blockHasSignature}
	plan := &g.cachedConvention(e.Invoke.Type.Signature, true).plan
	if plan.Result.Mode == abi.ByReference && !plan.HasResultRegister {
		l.flags |= blockUsesStret
	}
	if len(l.fields) == 0 {
		l.structure = *g.genericLiteral()
		return l
	}
	l.structure = g.headerOf(ir.Ptr, ir.I32, ir.I32, ir.Ptr, ir.Ptr)
	for i := range l.fields {
		field, t := &l.fields[i], ir.Ptr
		if field.flags != fieldIsByref {
			t = g.memoryType(field.object.Type)
		}
		field.index = l.structure.add(g.unit, element{typ: t, offset: field.offset, size: field.size})
	}
	// The literal of __f_block_invoke_2 is a block.literal.f.2.
	name := e.Invoke.Name
	last := strings.LastIndex(name, "_block_invoke")
	name = name[:last] + strings.ReplaceAll(name[last+len("_block_invoke"):], "_", ".")
	l.complete(g.unit, "block.literal."+name, l.size, l.align)
	return l
}

// genericLiteral returns the header that every literal has, which is all that a call needs to know.
func (u *unit) genericLiteral() *structure {
	u.genericMade.Do(func() {
		u.generic = u.headerOf(ir.Ptr, ir.I32, ir.I32, ir.Ptr, ir.Ptr)
		u.generic.complete(u, "block.literal", u.generic.end, u.target.Pointer.Align)
	})
	return &u.generic
}

// helpersOf returns the helpers for some captures, or nil if they need none.
func helpersOf(fields []blockField, known map[string]*blockHelpers) *blockHelpers {
	var managed []blockField
	var key []byte
	for _, field := range fields {
		if field.flags != fieldIsPlain {
			managed = append(managed, field)
			key = append(binary.AppendVarint(key, field.offset), byte(field.flags))
		}
	}
	if managed != nil && known[string(key)] == nil {
		known[string(key)] = &blockHelpers{strconv.Itoa(len(known) + 1), managed}
	}
	return known[string(key)]
}

// cell describes the cell of a __block variable.
type cell struct {
	structure
	variable int32 // its element
	align    int64
	field    fieldFlags // if not plain, the cell has helpers
}

func (u *unit) describeCell(o *ast.Object, name string) *cell {
	pointer := u.target.Pointer
	c := &cell{field: fieldFlagsOf(o.Type), align: max(o.Align(), pointer.Align)}
	if c.field == fieldIsPlain {
		c.structure = u.headerOf(ir.Ptr, ir.Ptr, ir.I32, ir.I32)
	} else {
		c.structure = u.headerOf(ir.Ptr, ir.Ptr, ir.I32, ir.I32, ir.Ptr, ir.Ptr)
	}
	c.variable = c.add(u, element{typ: u.memoryType(o.Type), offset: types.AlignUp(c.end, o.Align()), size: o.Type.Size})
	c.complete(u, name, types.AlignUp(c.end, pointer.Size), c.align)
	return c
}
