package codegen

import (
	"minicc/ir"
	"minicc/types"
)

// This file moves values to and from memory. LLVM is told nothing of C's
// aggregates: they are arrays of bytes, and members are at explicit offsets, so
// no version of LLVM can lay them out differently.

// place is where an object is.
type place struct {
	base     ir.Value
	offset   int64 // not yet added to base, so that nested members cost one instruction
	align    int64 // of base plus offset
	volatile bool
	tag      ir.TagRef
	field    *types.Field // if the object is a bit-field
}

// at returns the place some bytes further on.
func (p place) at(offset int64) place {
	if offset != 0 {
		p.offset, p.align = p.offset+offset, min(p.align, offset&-offset)
	}
	return p
}

func (p place) access() ir.Access {
	if p.volatile {
		return ir.Access{Align: p.align, Flags: ir.Volatile, Tag: p.tag}
	}
	return ir.Access{Align: p.align, Tag: p.tag}
}

func (g *emitter) address(p place) ir.Value {
	if p.offset == 0 {
		return p.base
	}
	return g.b.Offset(g.offsetFlags, ir.I8, p.base, g.b.Int(ir.I64, p.offset))
}

// settled returns p with its address computed, for several uses.
func (g *emitter) settled(p place) place {
	p.base, p.offset = g.address(p), 0
	return p
}

// valueType returns the type of a scalar or vector in a register.
func (u *unit) valueType(t *types.Type) ir.Type {
	switch {
	case t.IsInteger():
		return ir.Int(int64(t.Bits))
	case t.IsAddress():
		return ir.Ptr
	case t.Kind == types.Vector:
		return u.module.Vector(t.Length, u.valueType(t.Elem))
	}
	return floatTypeByBits[t.Bits]
}

var floatTypeByBits = [...]ir.Type{0: ir.Void, 16: ir.Half, 32: ir.Float, 64: ir.Double, 80: ir.X86FP80, 128: ir.FP128}

// memoryType returns the type of an object. An integer fills its bytes, whatever its width.
func (u *unit) memoryType(t *types.Type) ir.Type {
	switch {
	case t.Incomplete || !isInRegister(t) || t.IsBitPrecise() && t.Size > 8:
		return u.module.Array(t.Size, ir.I8)
	case t.IsInteger():
		return ir.Int(t.Size * 8)
	}
	return u.valueType(t)
}

// isInRegister reports whether a value of type t is one ir.Value.
func isInRegister(t *types.Type) bool {
	return t.IsScalar() && t.Kind != types.Complex || t.Kind == types.Vector
}

// resize makes an integer wider or narrower.
func (g *emitter) resize(v ir.Value, to ir.Type, signed bool) ir.Value {
	if n, known := v.SmallInt(); known && to.IsInt() && (signed || n >= 0) {
		return g.b.Int(to, n)
	} else if known && v.Type == ir.I1 {
		return g.b.Int(to, 1)
	}
	_, fromLane := g.module.Lanes(v.Type)
	_, toLane := g.module.Lanes(to)
	switch {
	case toLane.Bits() < fromLane.Bits():
		return g.b.Cast(ir.Trunc, v, to)
	case signed:
		return g.b.Cast(ir.SExt, v, to)
	}
	return g.b.Cast(ir.ZExt, v, to)
}

func (g *emitter) load(p place, t *types.Type) ir.Value {
	switch {
	case p.field != nil:
		return g.loadBitField(p, t)
	case t.IsInteger() && int64(t.Bits) != t.Size*8:
		return g.b.Cast(ir.Trunc, g.b.Load(ir.Int(t.Size*8), g.address(p), p.access()), g.valueType(t))
	}
	return g.b.Load(g.valueType(t), g.address(p), p.access())
}

func (g *emitter) store(p place, v ir.Value, t *types.Type) {
	if p.field != nil {
		g.storeBitField(p, v)
		return
	}
	if t.IsInteger() && int64(t.Bits) != t.Size*8 {
		v = g.resize(v, ir.Int(t.Size*8), t.Signed)
	}
	g.b.Store(v, g.address(p), p.access())
}

func (g *emitter) flag(on bool) ir.Value {
	if on {
		return g.b.Int(ir.I1, 1)
	}
	return ir.Zero(ir.I1)
}

func (g *emitter) copyBytes(to, from place, size int64) {
	if size > 0 {
		g.memoryCall("llvm.memcpy.p0.p0.i64", to, g.address(from), from.align, g.b.Int(ir.I64, size), to.volatile || from.volatile)
	}
}

func (g *emitter) zeroBytes(to place, size int64) {
	if size > 0 {
		g.memoryCall("llvm.memset.p0.i64", to, ir.Zero(ir.I8), 0, g.b.Int(ir.I64, size), to.volatile)
	}
}

// memoryCall calls memcpy, memmove or memset, and says how the addresses are aligned.
func (g *emitter) memoryCall(name string, to place, source ir.Value, sourceAlign int64, size ir.Value, volatile bool) {
	h := g.helper(name, ir.Void, ir.Ptr, source.Type, ir.I64, ir.I1)
	signature := ir.NewSignature(ir.Void, ir.Ptr, source.Type, ir.I64, ir.I1)
	signature.Params[0].Align, signature.Params[1].Align = to.align, sourceAlign
	g.b.Call(0, signature, g.addressOfSymbol(h.symbol), g.address(to), source, size, g.flag(volatile))
}
