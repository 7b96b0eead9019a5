package intrinsics

// This file has the arithmetic of floating lanes.

import (
	"minicc/ir"
	"minicc/target"
)

const anyFloats = floatLanes | firstLanes

func listFloatArithmetic(t x86Table) {
	one, two := takes(whole), takes(whole, whole)
	for _, each := range [...]struct {
		op     string
		opcode ir.Opcode
	}{{"add", ir.FAdd}, {"sub", ir.FSub}, {"mul", ir.FMul}, {"div", ir.FDiv}} {
		t.rows(x86Row{op: each.op, of: anyFloats, control: rounds, sse: target.SSE2, takes: two,
			lower: func(c *x86Call) ir.Value {
				if c.mode != current {
					return c.controlledPair(each.op)
				}
				apply := func(v ...ir.Value) ir.Value { return c.binary(each.opcode, v[0], v[1]) }
				return c.lanewise(c.x, c.Args, apply)
			}})
	}
	for _, op := range [...]string{"min", "max"} {
		t.rows(x86Row{op: op, of: anyFloats, control: quiets, sse: target.SSE2, takes: two,
			lower: func(c *x86Call) ir.Value {
				if c.bits == 512 || c.isFirst() && (c.mode != current || c.form.kind != plain) {
					return c.controlledPair(op)
				}
				return c.beforeEVEX(c.sseFamily(), op)
			}})
	}
	for _, op := range [...]string{"addsub", "hadd", "hsub"} {
		t.rows(x86Row{op: op, of: floatLanes, widths: xmm | ymm, forms: plain, sse: target.SSE3, takes: two,
			lower: func(c *x86Call) ir.Value { return c.beforeEVEX("sse3.", op) }})
	}
	for _, op := range [...]string{"rcp", "rsqrt"} {
		closer := func(c *x86Call) ir.Value { return c.masking(c.evexName(op+"14."), c.Args...) }
		t.rows(
			x86Row{op: op, of: ps | ss, widths: xmm | ymm, forms: plain, sse: target.SSE2, takes: one,
				lower: func(c *x86Call) ir.Value { return c.beforeEVEX("sse.", op) }},
			x86Row{op: op + "14", of: floatLanes, takes: one, lower: closer},
			x86Row{op: op + "14", of: firstLanes, takes: two, lower: closer},
		)
	}
	t.rows(
		x86Row{op: "sqrt", of: floatLanes, control: rounds, sse: target.SSE2, takes: one, lower: squareRoot},
		x86Row{op: "sqrt", of: sd, control: rounds, sse: target.SSE2, takes: two, lower: squareRoot},
		x86Row{op: "sqrt", of: ss, forms: plain, sse: target.SSE2, takes: one, lower: squareRoot},
		x86Row{op: "sqrt", of: ss, forms: merging | zeroing, control: rounds, takes: two, lower: squareRoot},
		x86Row{op: "abs", of: floatLanes, widths: zmm, forms: plain | merging, takes: one,
			lower: func(c *x86Call) ir.Value { return c.overloaded("fabs", c.x) }},
		x86Row{op: "dp", of: ps, widths: xmm | ymm, forms: plain, sse: target.SSE4_1, takes: takes(whole, whole, imm8),
			lower: withByte("sse41.dpps", "avx.dp.ps.256")},
		x86Row{op: "dp", of: pd, widths: xmm, forms: plain, sse: target.SSE4_1, takes: takes(whole, whole, imm8),
			lower: withByte("sse41.dppd")},
	)
}

// beforeEVEX calls the intrinsic that an operation has in some version of SSE, or in AVX.
func (c *x86Call) beforeEVEX(family, op string) ir.Value {
	return c.byWidth(c.Args, family+op+"."+c.letter, "avx."+op+"."+c.letter+".256")
}

// controlledPair applies an operation with two operands and a control.
func (c *x86Call) controlledPair(op string) ir.Value {
	if c.isFirst() {
		return c.masking(c.evexName("mask."+op+".")+".round", c.x, c.y)
	}
	return c.x86(c.evexName(op+"."), c.controlledBy(c.x, c.y)...)
}

func squareRoot(c *x86Call) ir.Value {
	switch {
	case c.mode == current:
		return c.lanewise(c.x, c.Args[len(c.Args)-1:], func(v ...ir.Value) ir.Value {
			return c.FloatFunction("sqrt", v...)
		})
	case c.isFirst():
		return c.masking(c.evexName("mask.sqrt."), c.x, c.y)
	}
	return c.x86(c.evexName("sqrt."), c.controlledBy(c.x)...)
}

func listFusedProducts(t x86Table) {
	for _, each := range [...]struct {
		op                             string
		negates, subtracts, alternates bool
	}{
		{op: "fmadd"}, {op: "fmsub", subtracts: true},
		{op: "fnmadd", negates: true}, {op: "fnmsub", negates: true, subtracts: true},
		{op: "fmaddsub", alternates: true}, {op: "fmsubadd", alternates: true, subtracts: true},
	} {
		r := x86Row{op: each.op, of: anyFloats, forms: accumulating | intoThird, control: rounds, sse: target.FMA,
			avx: target.FMA}
		if each.alternates {
			r.of = floatLanes
		}
		r.takes = takes(whole, whole, whole)
		r.lower = func(c *x86Call) ir.Value {
			rest := c.x
			if c.form.kind == intoThird {
				rest = c.z
			}
			if each.negates {
				c.Args[1] = c.Negate(c.y)
			}
			if each.subtracts {
				c.Args[2] = c.Negate(c.z)
			}
			sum := c.lanewise(rest, c.Args, func(v ...ir.Value) ir.Value { return c.fused(v, each.alternates) })
			if c.isFirst() && c.form.kind == zeroing && c.mode == current {
				// Given the usual select of one lane, LLVM 19 to 22 take an addend in memory for a factor.
				kept := c.bitcast(c.with(ir.Or, c.maskWord(), ^1), c.k.Type)
				return c.Select(c.part(kept, 0, c.count()), sum, c.source)
			}
			return sum
		}
		t.rows(r)
	}
}

func (c *x86Call) fused(v []ir.Value, alternates bool) ir.Value {
	switch {
	case alternates:
		name := "fma.vfmaddsub." + c.letter
		return c.byWidth(c.controlledBy(v...), name, name+".256", c.evexName("vfmaddsub."))
	case c.mode == current:
		return c.FloatFunction("fma", v...)
	case c.isFirst():
		return c.llvm("x86.avx512.vfmadd."+v[0].Type.Mangled(), v[0].Type, c.controlledBy(v...)...)
	}
	return c.x86(c.evexName("vfmadd."), c.controlledBy(v...)...)
}

// listFloatParts lists what rounds to an integer, or takes a number apart.
func listFloatParts(t x86Table) {
	// The form for the first lane has another operand, which gives the rest.
	bothShapes := func(r x86Row) {
		r.of = floatLanes
		t.rows(r)
		r.of = firstLanes
		r.takes = append(takes(whole), r.takes...)
		t.rows(r)
	}
	bothShapes(x86Row{op: "round", widths: xmm | ymm, forms: plain, sse: target.SSE4_1, takes: takes(whole, upTo(15)),
		lower: func(c *x86Call) ir.Value { return c.beforeEVEX("sse41.", "round") }})
	for i, op := range [...]string{"floor", "ceil"} {
		direction := i + 1
		bothShapes(x86Row{op: op, widths: xmm | ymm, forms: plain, macro: true, sse: target.SSE4_1, takes: takes(whole),
			lower: func(c *x86Call) ir.Value {
				c.Args = append(c.Args, c.i32(direction))
				return c.beforeEVEX("sse41.", "round")
			}})
		t.rows(x86Row{op: op, of: floatLanes, widths: zmm, forms: plain | merging, takes: takes(whole),
			lower: func(c *x86Call) ir.Value {
				return c.x86(c.evexName("mask.rndscale."), c.x, c.i32(direction), c.source, c.maskWord(),
					c.i32(current))
			}})
	}
	bothShapes(x86Row{op: "getexp", control: quiets, takes: takes(whole), lower: masksItself("getexp")})
	bothShapes(x86Row{op: "roundscale", control: quiets, takes: takes(whole, imm8),
		lower: withLateImmediate("rndscale")})
	bothShapes(x86Row{op: "reduce", control: quiets, evex: target.AVX512DQ, takes: takes(whole, imm8),
		lower: withLateImmediate("reduce")})
	bothShapes(x86Row{op: "getmant", control: quiets, takes: takes(whole, upTo(3), upTo(3)),
		lower: func(c *x86Call) ir.Value {
			interval := len(c.Args) - 2
			both := c.i32(c.imm<<2 | c.number(interval))
			return c.masking(c.evexName("mask.getmant."), append(c.Args[:interval], both)...)
		}})
	t.rows(
		x86Row{op: "scalef", of: anyFloats, control: rounds, takes: takes(whole, whole), lower: masksItself("scalef")},
		x86Row{op: "range", of: anyFloats, control: quiets, evex: target.AVX512DQ, takes: takes(whole, whole, upTo(15)),
			lower: withLateImmediate("range")},
		x86Row{op: "fixupimm", of: anyFloats, forms: accumulating, control: quiets,
			takes: takes(whole, whole, sameIntegers, imm8),
			lower: func(c *x86Call) ir.Value {
				stem := "mask.fixupimm."
				if c.form.kind == zeroing {
					stem = "maskz.fixupimm."
				}
				return c.x86(c.evexName(stem), c.controlledBy(append(c.Args, c.maskWord())...)...)
			}},
		x86Row{op: "fpclass", tail: "_mask", of: anyFloats, forms: plain | filtering, evex: target.AVX512DQ,
			result: laneMask,
			takes:  takes(whole, imm8), lower: func(c *x86Call) ir.Value {
				if c.isFirst() {
					return c.llvm("x86."+c.evexName("mask.fpclass."), ir.I8, c.x, c.y, c.maskWord())
				}
				return c.llvm("x86."+c.evexName("fpclass."), c.withLane(c.x, ir.I1), c.x, c.y)
			}},
	)
}

// masksItself is the lower for an intrinsic that takes the source and the mask.
func masksItself(op string) func(*x86Call) ir.Value {
	return func(c *x86Call) ir.Value { return c.masking(c.evexName("mask."+op+"."), c.Args...) }
}

// withLateImmediate is masksItself for those whose form for the first lane takes the immediate after the mask.
func withLateImmediate(op string) func(*x86Call) ir.Value {
	return func(c *x86Call) ir.Value {
		if c.isFirst() {
			return c.x86(c.evexName("mask."+op+"."), c.controlledBy(c.x, c.y, c.source, c.maskWord(), c.z)...)
		}
		return masksItself(op)(c)
	}
}
