package codegen

import (
	"minicc/ir"
	"minicc/types"
)

// This file reads and writes bit-fields, through the whole unit of bytes that holds each.

func (g *emitter) shift(op ir.Opcode, v ir.Value, count int64) ir.Value {
	if count == 0 {
		return v
	}
	return g.b.Binary(op, 0, v, g.b.Int(v.Type, count))
}

// extractBits returns the width bits above shift in v, extended to v's type.
func (g *emitter) extractBits(v ir.Value, shift, width int64, signed bool) ir.Value {
	top := g.shift(ir.Shl, v, v.Type.Bits()-shift-width)
	if signed {
		return g.shift(ir.AShr, top, v.Type.Bits()-width)
	}
	return g.shift(ir.LShr, top, v.Type.Bits()-width)
}

func (g *emitter) loadBitField(p place, t *types.Type) ir.Value {
	unit := g.b.Load(ir.Int(int64(p.field.Unit)*8), g.address(p), p.access())
	return g.resize(g.extractBits(unit, int64(p.field.Shift), int64(p.field.Width), t.Signed), g.valueType(t), t.Signed)
}

func (g *emitter) storeBitField(p place, v ir.Value) {
	address, unit := g.address(p), ir.Int(int64(p.field.Unit)*8)
	shift, width := int64(p.field.Shift), int64(p.field.Width)
	v = g.resize(v, unit, false)
	if width < unit.Bits() {
		field, others := g.masks(unit, shift, width)
		kept := g.b.Binary(ir.And, 0, g.b.Load(unit, address, p.access()), others)
		v = g.b.Binary(ir.Or, 0, kept, g.b.Binary(ir.And, 0, g.shift(ir.Shl, v, shift), field))
	}
	g.b.Store(v, address, p.access())
}

// masks returns an integer with width bits set above shift, and its complement.
func (g *emitter) masks(t ir.Type, shift, width int64) (field, others ir.Value) {
	if t.Bits() <= 64 {
		mask := (int64(1)<<width - 1) << shift
		return g.b.Int(t, mask), g.b.Int(t, ^mask)
	}
	ones := g.b.Int(t, -1)
	field = g.shift(ir.Shl, g.shift(ir.LShr, ones, t.Bits()-width), shift)
	return field, g.b.Binary(ir.Xor, 0, field, ones)
}

// asStored returns the value that a place has after v has been stored in it.
func (g *emitter) asStored(p place, v ir.Value, t *types.Type) ir.Value {
	if p.field == nil {
		return v
	}
	return g.extractBits(v, 0, int64(p.field.Width), t.Signed)
}
