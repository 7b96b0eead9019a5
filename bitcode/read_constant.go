package bitcode

import (
	"encoding/binary"
	"math"

	"minicc/ir"
)

// A constantReader holds the constants that are made of others, which may come later in the block.
// They are built at its end, each after its operands.
type constantReader struct {
	backlog
	first     int // the number of the block's first value
	compounds []compound
	depth     int

	extents map[ir.Value]extent
	labels  []labelUse
}

type compound struct {
	record
	typ     ir.Type
	started bool
}

// A labelUse is the address of a block, whose function may not have been read. The label is the block's number.
type labelUse struct {
	offset   int64
	function *ir.Global
	block    uint32
}

func (r *reader) readConstants() {
	c := &r.constants
	c.first = len(r.values)
	c.compounds = c.compounds[:0]
	c.operands = c.operands[:0]
	t := ir.I32
	r.readBlock(func() {
		if r.code == setTypeCode {
			t = r.valueType()
			return
		}
		v := r.simpleConstant(t)
		var later compound
		if !v.Exists() {
			later = compound{record: c.keep(r.record), typ: t}
			r.takeAll()
		}
		c.compounds = append(c.compounds, later)
		r.values = append(r.values, v)
	}, nil)
	for number := c.first; number < len(r.values); number++ {
		r.constant(uint64(number))
	}
}

// simpleConstant reads a constant that has no operands. For any other it returns no value.
func (r *reader) simpleConstant(t ir.Type) ir.Value {
	switch r.code {
	case zeroCode:
		return ir.Zero(t)
	case undefCode:
		return ir.Undef(t)
	case poisonCode:
		return ir.Poison(t)
	case integerCode, wideIntegerCode, floatCode:
		if lanes, elem := r.module.Lanes(t); lanes > 0 {
			return r.module.Splat(t, r.number(elem))
		}
		return r.number(t)
	case stringCode, cStringCode, dataCode:
		return r.data(t)
	case inlineAsmCode:
		r.functionType() // which its call repeats
		asm := ir.InlineAsm{Flags: ir.AsmFlags(r.upTo(uint64(2*ir.MayUnwind-1), "set of assembly flags"))}
		asm.Text = r.textOf(r.take(r.next()))
		asm.Constraints = r.textOf(r.take(r.next()))
		return r.expectType(r.module.InlineAsm(asm), t)
	}
	return ir.Value{}
}

func (r *reader) number(t ir.Type) ir.Value {
	m := r.module
	switch {
	case r.code == integerCode && t.IsInt() && t.Bits() <= 64:
		return m.Int(t, unrotate(r.next()))
	case r.code == wideIntegerCode && t.IsInt():
		return m.BigInt(t, wideInteger(r.takeAll()))
	case r.code != floatCode || !t.IsFloat():
		r.fail("a number does not suit its type")
	case t == ir.X86FP80:
		top, bottom := r.next(), r.upTo(math.MaxUint16, "end of a significand")
		return m.Number(t, top<<16|bottom, top>>48)
	case t.Bits() > 64:
		return m.Number(t, r.next(), r.next())
	}
	return m.Number(t, r.next(), 0)
}

func (r *reader) data(t ir.Type) ir.Value {
	sequence := r.module.TypeRef(t)
	elem, count := sequence.Element(0).Type, int64(len(r.rest))
	if r.code == cStringCode {
		count++
	}
	isSequence := sequence.Kind() != ir.StructKind && !sequence.IsScalable() && isDataElement(elem)
	if !isSequence || sequence.Len() != count || r.code != dataCode && elem != ir.I8 {
		r.fail("data does not suit its type")
	}
	stride := ir.DataStride(elem)
	size := stride * int(count)
	data := make([]byte, size+7) // so that each number can be stored as 8 bytes
	for i, n := range r.takeAll() {
		binary.LittleEndian.PutUint64(data[i*stride:], r.within(n, math.MaxUint64>>(64-8*stride), "element"))
	}
	return r.module.Data(t, data[:size:size])
}

// constant returns the constant with a number, and builds it if that is still to do.
func (r *reader) constant(number uint64) ir.Value {
	v := item(r, r.values, number, "constant")
	if v.IsLocal() {
		r.fail("a constant is made of a value that is not one")
	}
	if v.Exists() {
		return v
	}
	c := &r.constants
	waiting := &c.compounds[int(number)-c.first]
	if waiting.started {
		r.fail("a constant contains itself")
	}
	waiting.started = true
	c.depth++
	r.checkExtent(extent{depth: int64(c.depth)}, maxConstantParts, "constant")

	user := r.record
	r.record = waiting.record
	v = r.expectType(r.compoundConstant(waiting.typ), waiting.typ)
	r.finishRecord()
	var e extent
	for _, operand := range r.module.ValueRef(v).Values() {
		e.include(c.extents[operand])
	}
	r.checkExtent(e, maxConstantParts, "constant")
	c.extents[v] = e
	r.values[number] = v
	r.record = user
	c.depth--
	return v
}

func (r *reader) typedConstant() ir.Value {
	t := r.anyType()
	return r.expectType(r.constant(r.next()), t)
}

func (r *reader) compoundConstant(t ir.Type) ir.Value {
	m := r.module
	switch r.code {
	case aggregateCode:
		return r.aggregate(m.TypeRef(t))
	case equivalentCode:
		return m.LocalEquivalent(r.global().Ref().Value)
	case noCFICode:
		return m.NoCFI(r.global().Ref().Value)
	case blockAddressCode:
		use := labelUse{r.offset, r.global(), uint32(r.upTo(math.MaxInt32, "block"))}
		r.constants.labels = append(r.constants.labels, use)
		return m.BlockAddress(use.function, use.block)
	}
	for i := range expressionLayouts {
		if layout := &expressionLayouts[i]; layout.code == r.code {
			return r.expression(layout, t)
		}
	}
	r.unsupported("constant record")
	return ir.Value{}
}

// global takes a type, which adds nothing, and a global.
func (r *reader) global() *ir.Global {
	r.anyType()
	return item(r, r.globals, r.next(), "global")
}

func (r *reader) aggregate(t ir.TypeRef) ir.Value {
	kind := t.Kind()
	isAggregate := kind == ir.StructKind || kind == ir.ArrayKind || kind == ir.VectorKind
	if !isAggregate || t.IsScalable() || t.IsOpaque() || t.Len() != int64(len(r.rest)) {
		r.fail("an aggregate does not suit its type")
	}
	elems := make([]ir.Value, len(r.rest))
	for i := range elems {
		elems[i] = r.expectType(r.constant(r.next()), t.Element(int64(i)).Type)
	}
	return r.module.Aggregate(t.Type, elems...)
}

func (r *reader) expression(layout *expressionLayout, t ir.Type) ir.Value {
	op := ir.Operation{Opcode: layout.opcode, Flags: layout.flags, Type: t}
	var operands []ir.Value
	for _, p := range layout.parts {
		switch p {
		case valuePart:
			operands = append(operands, r.constant(r.next()))
		case typedPart:
			operands = append(operands, r.typedConstant())
		case typedListPart:
			operands = append(operands, r.typedConstant())
			for r.more() {
				operands = append(operands, r.typedConstant())
			}
		default:
			r.readDetail(p, &op, t)
		}
	}
	if r.module.ResultType(op, operands) != t {
		r.fail("a constant %s does not have its type", op.Opcode)
	}
	return r.module.Expression(op, operands...)
}

func (r *reader) labelBlocks() {
	for _, use := range r.constants.labels {
		body := use.function.Body
		if body == nil || int(use.block) >= body.BlockLimit() {
			r.offset = use.offset
			r.fail("%q has no block %d to take the address of", use.function.Name(), use.block)
		}
		body.SetLabel(ir.Block(use.block), use.block)
	}
}
