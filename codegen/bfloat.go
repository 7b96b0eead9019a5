package codegen

import "minicc/ir"

// This file computes with __bf16, in scalars or vectors, as the upper half of a float. LLVM only ever moves one:
// to round it, it would call functions that libgcc lacks before version 13. Rounding is always to nearest.

func (u *unit) laneType(t ir.Type) ir.Type {
	if lanes, elem := u.module.Lanes(t); lanes > 0 {
		return elem
	}
	return t
}

func (u *unit) isBFloat(t ir.Type) bool { return u.laneType(t) == ir.BFloat }

// eachLane returns an integer constant of a scalar or vector type.
func (g *emitter) eachLane(t ir.Type, n int64) ir.Value {
	return g.splatTo(g.b.Int(g.laneType(t), n), t)
}

// withConstant applies an integer operation whose right operand is n in each lane.
func (g *emitter) withConstant(op ir.Opcode, x ir.Value, n int64) ir.Value {
	return g.b.Binary(op, 0, x, g.eachLane(x.Type, n))
}

// castLanes casts each lane of x to a scalar type.
func (g *emitter) castLanes(op ir.Opcode, x ir.Value, lane ir.Type) ir.Value {
	return g.b.Cast(op, x, g.module.WithLanes(x.Type, lane))
}

func (g *emitter) negateBFloat(x ir.Value) ir.Value {
	return g.castLanes(ir.BitCast, g.withConstant(ir.Xor, g.castLanes(ir.BitCast, x, ir.I16), -0x8000), ir.BFloat)
}

func (g *emitter) widenBFloat(x ir.Value) ir.Value {
	bits := g.castLanes(ir.ZExt, g.castLanes(ir.BitCast, x, ir.I16), ir.I32)
	return g.castLanes(ir.BitCast, g.withConstant(ir.Shl, bits, 16), ir.Float)
}

// roundToBFloat takes a float.
func (g *emitter) roundToBFloat(x ir.Value) ir.Value {
	const quietBit = 0x400000
	bits := g.castLanes(ir.BitCast, x, ir.I32)
	isOdd := g.withConstant(ir.And, g.withConstant(ir.LShr, bits, 16), 1)
	rounded := g.b.Binary(ir.Add, 0, g.withConstant(ir.Add, bits, 0x7FFF), isOdd)
	isNaN := g.compareFloats(ir.Unordered, x, x, true)
	bits = g.selectValue(isNaN, g.withConstant(ir.Or, bits, quietBit), rounded)
	return g.castLanes(ir.BitCast, g.castLanes(ir.Trunc, g.withConstant(ir.LShr, bits, 16), ir.I16), ir.BFloat)
}

func (g *emitter) selectValue(condition, x, y ir.Value) ir.Value {
	return g.b.Emit(ir.Operation{Opcode: ir.Select}, condition, x, y)
}

// castBFloat converts from or to __bf16.
func (g *emitter) castBFloat(op ir.Opcode, x ir.Value, to ir.Type) ir.Value {
	float := g.module.WithLanes(to, ir.Float)
	switch from := g.laneType(x.Type); {
	case from == ir.BFloat && g.laneType(to) == ir.Half:
		return g.floatCast(ir.FPTrunc, g.widenBFloat(x), to)
	case from == ir.BFloat:
		return g.floatCast(op, g.widenBFloat(x), to)
	case from.IsInt():
		return g.castBFloat(ir.FPTrunc, g.nearlyExactFloat(op, x), to)
	case from.Bits() <= 32:
		return g.roundToBFloat(g.floatCast(ir.FPExt, x, float))
	}
	return g.roundToBFloat(g.roundToOdd(x, float))
}

// roundToOdd truncates x to a float and sets the last bit if any was lost, so that it can be rounded again.
func (g *emitter) roundToOdd(x ir.Value, float ir.Type) ir.Value {
	rounded := g.floatCast(ir.FPTrunc, x, float)
	back := g.floatCast(ir.FPExt, rounded, x.Type)
	isInexact := g.compareFloats(ir.OrderedNotEqual, back, x, true)
	isLess := g.compareFloats(ir.OrderedLess, back, x, true)
	isPositive := g.compareFloats(ir.OrderedGreater, x, ir.Zero(x.Type), true)
	grew := g.b.Binary(ir.And, 0, isInexact, g.b.Binary(ir.Xor, 0, isLess, isPositive))
	bits := g.b.Binary(ir.Sub, 0, g.castLanes(ir.BitCast, rounded, ir.I32), g.castLanes(ir.ZExt, grew, ir.I32))
	return g.castLanes(ir.BitCast, g.b.Binary(ir.Or, 0, bits, g.castLanes(ir.ZExt, isInexact, ir.I32)), ir.Float)
}

// nearlyExactFloat converts an integer to a type that keeps all that its rounding to __bf16 depends on.
func (g *emitter) nearlyExactFloat(op ir.Opcode, x ir.Value) ir.Value {
	through := ir.FP128
	switch width := g.laneType(x.Type).Bits(); {
	case width <= 24:
		through = ir.Float
	case width <= 53:
		through = ir.Double
	case width > 113:
		// The low bits of a great number matter only for whether any is set.
		const low = 1<<32 - 1
		sticky := g.b.Binary(ir.Or, 0, x, g.withConstant(ir.Add, g.withConstant(ir.And, x, low), low))
		high := g.withConstant(ir.Add, g.withConstant(ir.AShr, x, 64), 1)
		isSmall := g.b.Compare(ir.UnsignedLessEqual, high, g.eachLane(x.Type, 1))
		x = g.selectValue(isSmall, x, g.withConstant(ir.And, sticky, ^low))
	}
	return g.floatCast(op, x, g.module.WithLanes(x.Type, through))
}
