package intrinsics

// This file has the conversions between kinds of lane, and between a lane and a scalar.

import (
	"strconv"

	"minicc/ir"
	"minicc/target"
)

// conversionRow returns a row from one kind of lane to another, whose shape is that of the wider.
func conversionRow(verb string, from, to *element) x86Row {
	r := x86Row{op: verb + from.suffix + "_" + to.suffix, bare: true, of: to.kind, partial: true}
	if from.lane.Bits() > to.lane.Bits() {
		r.of = from.kind
	}
	r.takes = takes(func(s x86Shape) Type { return holding(from.lane, s.count()) })
	r.result = func(s x86Shape) Type { return holding(to.lane, s.count()) }
	return r
}

// converted returns the lanes of x that a conversion reads.
func (c *x86Call) converted() ir.Value { return c.part(c.x, 0, c.count()) }

// masksHalf reports whether a mask governs only half of the result, which the back end cannot fold by itself.
func (c *x86Call) masksHalf() bool {
	return c.form.kind != plain && c.count() < c.Intrinsic.Result.Count
}

func listResizings(t x86Table) {
	for wide := range (epi16 | epi32 | epi64).each() {
		for narrow := range (signedLanes | unsignedLanes).each() {
			if narrow.lane.Bits() >= wide.lane.Bits() {
				continue
			}
			r := conversionRow("cvt", narrow, wide)
			r.sse = target.SSE4_1
			r.lower = func(c *x86Call) ir.Value {
				return c.resize(c.converted(), wide.lane.IR(), narrow.lane.IsSigned())
			}
			t.rows(r)
			if narrow.lane.IsSigned() {
				listNarrowings(t, wide, narrow)
			}
		}
	}
}

// listNarrowings lists those that truncate, and that saturate as signed or unsigned.
func listNarrowings(t x86Table, from, to *element) {
	for _, saturation := range [...]string{"", "s", "us"} {
		name := "avx512.mask.pmov" + saturation + "." + from.letter + to.letter + "."
		r := conversionRow("cvt"+saturation, from, to)
		r.lower = func(c *x86Call) ir.Value {
			if saturation == "" && c.form.kind == plain && c.count()*to.lane.Bits() >= 128 {
				return c.resize(c.x, to.lane.IR(), false)
			}
			return c.masking(name+c.width(), c.x)
		}
		t.rows(r, x86Row{op: "cvt" + saturation + from.suffix + "_storeu_" + to.suffix, bare: true, of: from.kind,
			forms: intoFirst, result: nothing, takes: takes(writesAny, whole),
			lower: func(c *x86Call) ir.Value { return c.x86(name+"mem."+c.width(), c.x, c.y, c.maskWord()) }})
	}
}

func listFloatConversions(t x86Table) {
	for float := range floatLanes.each() {
		for integer := range (epi32 | epi64 | epu32 | epu64).each() {
			list := func(r x86Row) {
				if integer.kind == epi32 {
					r.sse = target.SSE2
					r.avx = target.AVX
				} else if integer.lane.Bits() == 64 {
					r.evex = target.AVX512DQ
				}
				t.rows(r)
			}
			list(integerToFloat(integer, float))
			list(floatToInteger("cvt", rounds, float, integer))
			list(floatToInteger("cvtt", quiets, float, integer))
		}
	}
	single, double := ps.describe(), pd.describe()
	widen, narrow := conversionRow("cvt", single, double), conversionRow("cvt", double, single)
	widen.sse = target.SSE2
	widen.control = quiets
	widen.lower = func(c *x86Call) ir.Value {
		if c.controlled {
			return c.masking("avx512.mask.cvtps2pd.512", c.x)
		}
		return c.FloatCast(ir.FPExt, c.converted(), c.resultType())
	}
	narrow.sse = target.SSE2
	narrow.control = rounds
	narrow.lower = func(c *x86Call) ir.Value {
		if c.bits == 512 {
			return c.masking("avx512.mask.cvtpd2ps.512", c.x)
		}
		if c.masksHalf() {
			return c.masking("avx512.mask.cvtpd2ps", c.x)
		}
		return c.byWidth(c.Args, "sse2.cvtpd2ps", "avx.cvt.pd2.ps.256")
	}
	t.rows(widen, narrow)

	// These take or give a whole register, of which they use the low half.
	ofLowHalf := func(op string, lane Lane, cast ir.Opcode) x86Row {
		return x86Row{op: op, of: pd, widths: zmm, forms: plain | merging, takes: takes(lanesOf(lane)),
			lower: func(c *x86Call) ir.Value { return c.FloatCast(cast, c.converted(), c.resultType()) }}
	}
	t.rows(ofLowHalf("cvtepi32lo", Int32, ir.SIToFP), ofLowHalf("cvtepu32lo", Uint32, ir.UIToFP),
		ofLowHalf("cvtpslo", Float32, ir.FPExt),
		x86Row{op: "cvtpd_pslo", bare: true, of: pd, widths: zmm, forms: plain | merging, result: lanesOf(Float32),
			takes: takes(whole), partial: true, lower: func(c *x86Call) ir.Value {
				source := c.part(c.source, 0, c.count())
				return c.llvm("x86.avx512.mask.cvtpd2ps.512", source.Type, c.x, source, c.maskWord(), c.i32(current))
			}})
}

func toFloatOpcode(from Lane) ir.Opcode {
	if from.IsSigned() {
		return ir.SIToFP
	}
	return ir.UIToFP
}

func integerToFloat(from, to *element) x86Row {
	r, op := conversionRow("cvt", from, to), toFloatOpcode(from.lane)
	if from.lane.Bits() >= to.lane.Bits() { // otherwise it is exact
		r.control = rounds
	}
	r.lower = func(c *x86Call) ir.Value {
		result := c.vectorOf(c.count(), to.lane.IR())
		if c.mode != current {
			return c.x86("avx512."+op.String()+".round."+c.mangled(result)+"."+c.mangled(c.x.Type),
				c.controlledBy(c.x)...)
		}
		if c.masksHalf() {
			name := "avx512.mask.cvtqq2ps.128"
			if op == ir.UIToFP {
				name = "avx512.mask.cvtuqq2ps.128"
			}
			return c.masking(name, c.x)
		}
		return c.FloatCast(op, c.converted(), result)
	}
	return r
}

func floatToInteger(verb string, k control, from, to *element) x86Row {
	r := conversionRow(verb, from, to)
	r.control = k
	r.lower = func(c *x86Call) ir.Value {
		pair := from.letter + "2" + to.letter + "q"
		if !to.lane.IsSigned() {
			pair = from.letter + "2u" + to.letter + "q"
		}
		if to.kind == epi32 && c.bits < 512 && !c.masksHalf() {
			return c.byWidth(c.Args, "sse2."+verb+pair, "avx."+verb+"."+pair+".256")
		}
		return c.masking("avx512.mask."+verb+pair+"."+c.width(), c.x)
	}
	return r
}

func listHalfConversions(t x86Table) {
	halves := func(s x86Shape) Type { return holding(Int16, s.count()) }
	narrow := x86Row{op: "cvtps_ph", bare: true, of: ps, sse: target.F16C, avx: target.F16C, result: halves,
		partial: true}
	narrow.takes = takes(whole, imm8)
	narrow.lower = func(c *x86Call) ir.Value {
		if c.form.kind == plain && c.bits < 512 {
			return c.x86("vcvtps2ph."+c.width(), c.x, c.y)
		}
		return c.masking("avx512.mask.vcvtps2ph."+c.width(), c.x, c.y)
	}
	t.rows(narrow, x86Row{op: "cvtph", of: ps, control: quiets, sse: target.F16C, avx: target.F16C,
		takes: takes(halves),
		lower: func(c *x86Call) ir.Value {
			if c.mode != current {
				return c.masking("avx512.mask.vcvtph2ps.512", c.x)
			}
			return c.FloatCast(ir.FPExt, c.as(c.converted(), ir.Half), c.resultType())
		}})
	narrow.op = "cvt_roundps_ph"
	narrow.widths = zmm
	t.rows(narrow)
	narrow.widths = xmm | ymm
	narrow.forms = merging | zeroing
	t.rows(narrow)
	t.single(Intrinsic{Name: "_cvtsh_ss", Needs: target.F16C, Result: scalar(Float32), Params: []Type{scalar(Uint16)},
		lower: func(c *Call) ir.Value { return c.FloatCast(ir.FPExt, c.bitcast(c.Args[0], ir.Half), ir.Float) }})
	t.single(Intrinsic{Name: "_cvtss_sh", Needs: target.F16C, Result: scalar(Uint16),
		Params: []Type{scalar(Float32), immediate(0, 255)}, lower: func(c *Call) ir.Value {
			v := c.insert(ir.Zero(c.vectorOf(4, ir.Float)), c.Args[0], 0)
			return c.extract(c.llvm("x86.vcvtps2ph.128", c.vectorOf(8, ir.I16), v, c.Args[1]), 0)
		}})
}

func listScalarConversions(t x86Table) {
	for float := range firstLanes.each() {
		for _, integer := range [...]struct {
			name string
			lane Lane
		}{{"si32", Int32}, {"si64", LongLong}, {"i32", Int32}, {"i64", LongLong}, {"u32", Uint32},
			{"u64", UnsignedLongLong}} {
			r := x86Row{bare: true, of: float.kind, forms: plain, macro: integer.name[0] == 'i'}
			if integer.lane.IsSigned() {
				r.sse = target.SSE2
			}
			r.result = fixed(scalar(integer.lane))
			r.takes = takes(whole)
			r.op = "cvt" + float.suffix + "_" + integer.name
			r.control = rounds
			r.lower = firstToInteger
			t.rows(r)
			truncating := r
			truncating.op = "cvtt" + float.suffix + "_" + integer.name
			truncating.control = quiets
			truncating.macro = false
			if r.macro { // but this one is a function of AVX-512's
				truncating.sse = 0
			}
			t.rows(truncating)
			r.result, r.takes = whole, takes(whole, r.result)
			r.op = "cvt" + integer.name + "_" + float.suffix
			r.control = 0
			r.lower = integerToFirst
			if integer.lane.Bits() >= float.lane.Bits() {
				r.control = rounds
			}
			t.rows(r)
		}
	}
	t.rows(
		x86Row{op: "cvtsd", of: ss, control: rounds, sse: target.SSE2, takes: takes(whole, lanesOf(Float64)),
			lower: func(c *x86Call) ir.Value {
				if c.mode != current || c.form.kind != plain {
					return c.masking("avx512.mask.cvtsd2ss.round", c.x, c.y)
				}
				return c.x86("sse2.cvtsd2ss", c.x, c.y)
			}},
		x86Row{op: "cvtss", of: sd, control: quiets, sse: target.SSE2, takes: takes(whole, lanesOf(Float32)),
			lower: func(c *x86Call) ir.Value {
				if c.controlled || c.form.kind != plain {
					return c.masking("avx512.mask.cvtss2sd.round", c.x, c.y)
				}
				return c.insert(c.x, c.FloatCast(ir.FPExt, c.extract(c.y, 0), ir.Double), 0)
			}},
	)
}

func firstToInteger(c *x86Call) ir.Value {
	to, truncates := c.Intrinsic.Result.Lane, c.row.control == quiets
	name, size := c.letter+"2si", strconv.Itoa(to.Bits())
	if !to.IsSigned() {
		name = c.letter + "2usi"
	}
	isOld := to.IsSigned() && c.mode == current
	if size == "32" && (isOld || truncates) {
		size = ""
	}
	switch {
	case isOld && truncates:
		return c.x86(c.sseFamily()+"cvtt"+name+size, c.x)
	case isOld:
		return c.x86(c.sseFamily()+"cvt"+name+size, c.x)
	case truncates:
		return c.x86("avx512.cvtt"+name+size, c.controlledBy(c.x)...)
	}
	return c.x86("avx512.vcvt"+name+size, c.controlledBy(c.x)...)
}

func integerToFirst(c *x86Call) ir.Value {
	from := c.Intrinsic.Params[1].Lane
	if c.mode == current {
		return c.insert(c.x, c.FloatCast(toFloatOpcode(from), c.y, c.lane.IR()), 0)
	}
	name := map[Lane]string{
		Int32: "cvtsi2ss32", LongLong: "cvtsi2" + c.letter + "64", Uint32: "cvtusi2ss",
		UnsignedLongLong: "cvtusi642" + c.letter,
	}[from]
	return c.x86("avx512."+name, c.controlledBy(c.x, c.y)...)
}

// listMoves lists the conversions that only move bits between a register's first lane and a scalar.
func listMoves(t x86Table) {
	list := func(op string, of suffixes, in widths, result, param x86Operand, lower func(*x86Call) ir.Value) {
		t.rows(x86Row{op: op, bare: true, of: of, widths: in, forms: plain, sse: target.SSE2, avx: target.AVX,
			result: result, takes: takes(param), lower: lower})
	}
	first := func(c *x86Call) ir.Value { return c.extract(c.x, 0) }
	list("cvtss_f32", ps, 0, laneScalar, whole, first)
	list("cvtsd_f64", pd, 0, laneScalar, whole, first)
	list("cvtsi128_si32", epi32, xmm, laneScalar, whole, first)
	list("cvtsi256_si32", epi32, ymm, laneScalar, whole, first)
	list("cvtsi512_si32", epi32, zmm, laneScalar, whole, first)
	list("cvtsi128_si64", epi64, xmm, laneScalar, whole, first)
	list("cvtsi64_si32", pi32, 0, laneScalar, whole, first)
	list("cvtm64_si64", si64, 0, laneScalar, whole, first)
	list("movepi64_pi64", epi64, xmm, anMMXWord, whole, first)
	list("cvtsi32_si128", epi32, xmm, whole, laneScalar, alone)
	list("cvtsi64_si128", epi64, xmm, whole, laneScalar, alone)
	list("cvtsi32_si64", pi32, 0, whole, laneScalar, alone)
	list("cvtsi64_m64", si64, 0, whole, laneScalar, alone)
	list("movpi64_epi64", epi64, xmm, whole, anMMXWord, alone)
}

func anMMXWord(x86Shape) Type { return register(LongLong, 64) }

// alone puts x in the first lane of a register, and clears the rest.
func alone(c *x86Call) ir.Value {
	return c.insert(ir.Zero(c.resultType()), c.bitcast(c.x, c.lane.IR()), 0)
}

func listMMXConversions(t x86Table) {
	floats, doubles := register(Float32, 128), register(Float64, 128)
	list := func(name string, result Type, lower func(*Call) ir.Value, params ...Type) {
		t.single(Intrinsic{Name: name, Needs: target.SSE2, Result: result, Params: params, lower: lower})
	}
	pair := register(Int32, 64)
	toInts := func(c *Call, name string, v ir.Value) ir.Value {
		return c.llvm("x86.sse2."+name, c.vectorOf(4, ir.I32), v)
	}
	for _, verb := range [...]string{"cvt", "cvtt"} {
		list("_mm_"+verb+"ps_pi32", pair, func(c *Call) ir.Value { // the upper lanes must raise no exception
			return c.part(toInts(c, verb+"ps2dq", c.padded(c.part(c.Args[0], 0, 2), 4)), 0, 2)
		}, floats)
		list("_mm_"+verb+"pd_pi32", pair,
			func(c *Call) ir.Value { return c.part(toInts(c, verb+"pd2dq", c.Args[0]), 0, 2) }, doubles)
	}
	toWords := func(c *Call) ir.Value {
		v := toInts(c, "cvtps2dq", c.Args[0])
		return c.llvm("x86.sse2.packssdw.128", c.vectorOf(8, ir.I16), v, ir.Zero(v.Type))
	}
	list("_mm_cvtps_pi16", register(Int16, 64), func(c *Call) ir.Value { return c.part(toWords(c), 0, 4) }, floats)
	list("_mm_cvtps_pi8", register(Int8, 64), func(c *Call) ir.Value {
		v := toWords(c)
		return c.part(c.llvm("x86.sse2.packsswb.128", c.vectorOf(16, ir.I8), v, v), 0, 8)
	}, floats)
	toFloats := func(c *Call, op ir.Opcode, v ir.Value) ir.Value { return c.FloatCast(op, v, c.resultType()) }
	for e := range (pi8 | pi16 | pu8 | pu16).each() {
		list("_mm_cvt"+e.suffix+"_ps", floats, func(c *Call) ir.Value {
			return toFloats(c, toFloatOpcode(e.lane), c.part(c.Args[0], 0, 4))
		}, register(e.lane, 64))
	}
	list("_mm_cvtpi32_pd", doubles, func(c *Call) ir.Value { return toFloats(c, ir.SIToFP, c.Args[0]) }, pair)
	list("_mm_cvtpi32x2_ps", floats, func(c *Call) ir.Value {
		return toFloats(c, ir.SIToFP, c.joined(c.Args[0], c.Args[1]))
	}, pair, pair)
	list("_mm_cvtpi32_ps", floats, func(c *Call) ir.Value {
		return c.joined(c.part(toFloats(c, ir.SIToFP, c.padded(c.Args[1], 4)), 0, 2), c.part(c.Args[0], 2, 2))
	}, floats, pair)
}
