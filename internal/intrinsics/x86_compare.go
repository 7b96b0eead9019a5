package intrinsics

// This file has the comparisons and tests of lanes, and the searches in strings.

import (
	"minicc/ir"
	"minicc/target"
)

// An x86Relation is a word in the names of comparisons, and the immediate that means the same.
type x86Relation struct {
	word    string
	number  int
	swapped bool // SSE has it only with the operands changing places
}

var (
	integerRelations = [...]x86Relation{{"eq", 0, false}, {"lt", 1, false}, {"le", 2, false}, {"neq", 4, false},
		{"ge", 5, false}, {"gt", 6, false}}
	floatRelations = [...]x86Relation{
		{"eq", 0, false}, {"lt", 1, false}, {"le", 2, false}, {"unord", 3, false},
		{"neq", 4, false}, {"nlt", 5, false}, {"nle", 6, false}, {"ord", 7, false},
		{"gt", 1, true}, {"ge", 2, true}, {"ngt", 5, true}, {"nge", 6, true},
	}
)

func listIntegerComparisons(t x86Table) {
	const all = signedLanes | unsignedLanes
	two := takes(whole, whole)
	for _, r := range integerRelations {
		op := "cmp" + r.word
		test := func(c *x86Call) ir.Value { return c.compareIntegers(r.number) }
		filled := func(c *x86Call) ir.Value { return c.filled(test(c)) }
		t.rows(x86Row{op: op, tail: "_mask", of: all, forms: plain | filtering, macro: true, result: laneMask,
			takes: two, lower: test})
		old := x86Row{op: op, of: epi8 | epi16 | epi32, widths: xmm, forms: plain, sse: target.SSE2, takes: two,
			lower: filled}
		switch r.word {
		case "lt":
			t.rows(old)
		case "eq", "gt":
			old.of = old.of | mmxLanes
			old.widths = xmm | ymm
			t.rows(old)
			old.of = epi64
			old.sse = target.SSE4_2
			if r.word == "eq" {
				old.sse = target.SSE4_1
			}
			t.rows(old)
		}
	}
	t.rows(x86Row{op: "cmp", tail: "_mask", of: all, forms: plain | filtering, result: laneMask,
		takes: takes(whole, whole, upTo(7)),
		lower: func(c *x86Call) ir.Value { return c.compareIntegers(c.imm) }})
}

// filled sets all the bits of the lanes where a test holds.
func (c *x86Call) filled(test ir.Value) ir.Value {
	return c.resize(test, ir.Int(int64(c.lane.Bits())), true)
}

func (c *x86Call) always(truth bool) ir.Value {
	return c.everywhere(c.withLane(c.x, ir.I1), ir.Bool(truth))
}

func (c *x86Call) compareIntegers(number int) ir.Value {
	if number%4 == 3 {
		return c.always(number == 7)
	}
	predicates := [...]ir.Predicate{ir.Equal, ir.UnsignedLess, ir.UnsignedLessEqual,
		4: ir.NotEqual, ir.UnsignedGreaterEqual, ir.UnsignedGreater}
	if c.lane.IsSigned() {
		predicates = [...]ir.Predicate{ir.Equal, ir.SignedLess, ir.SignedLessEqual,
			4: ir.NotEqual, ir.SignedGreaterEqual, ir.SignedGreater}
	}
	return c.Compare(predicates[number], c.x, c.y)
}

// floatPredicates is by the low four bits of an immediate. The fifth says only whether a quiet NaN signals.
var floatPredicates = [...]ir.Predicate{
	ir.OrderedEqual, ir.OrderedLess, ir.OrderedLessEqual, ir.Unordered,
	ir.UnorderedNotEqual, ir.UnorderedGreaterEqual, ir.UnorderedGreater, ir.Ordered,
	ir.UnorderedEqual, ir.UnorderedLess, ir.UnorderedLessEqual, ir.AlwaysFalse,
	ir.OrderedNotEqual, ir.OrderedGreaterEqual, ir.OrderedGreater, ir.AlwaysTrue,
}

func (c *x86Call) compareFloatLanes(x, y ir.Value, number int) ir.Value {
	predicate := floatPredicates[number%16]
	if predicate == ir.AlwaysFalse || predicate == ir.AlwaysTrue {
		return c.always(predicate == ir.AlwaysTrue)
	}
	isOrdering := number%4 == 1 || number%4 == 2
	return c.CompareFloats(predicate, x, y, isOrdering == (number >= 16))
}

// compareToLanes gives the result as SSE does, in lanes that are all ones or all zeros.
func (c *x86Call) compareToLanes(x, y ir.Value, number int) ir.Value {
	if c.isFirst() {
		return c.x86(c.sseFamily()+"cmp."+c.letter, x, y, c.i8(number))
	}
	return c.filled(c.compareFloatLanes(x, y, number))
}

// floatPredicate is the immediate of a comparison. SSE has only the first eight.
func floatPredicate(x86Shape) Type {
	t := immediate(0, 31)
	t.Range.Basic = 7
	t.Range.BeyondBasic = target.AVX
	return t
}

func listFloatComparisons(t x86Table) {
	two, three := takes(whole, whole), takes(whole, whole, floatPredicate)
	for _, r := range floatRelations {
		t.rows(x86Row{op: "cmp" + r.word, of: anyFloats, widths: xmm, forms: plain, sse: target.SSE2, takes: two,
			lower: func(c *x86Call) ir.Value {
				if !r.swapped {
					return c.compareToLanes(c.x, c.y, r.number)
				}
				v := c.compareToLanes(c.y, c.x, r.number)
				if c.isFirst() {
					return c.withFirstOf(c.x, v)
				}
				return v
			}})
		if !r.swapped {
			t.rows(x86Row{op: "cmp" + r.word, tail: "_mask", of: floatLanes, widths: zmm, forms: plain | filtering,
				macro: true, result: laneMask, takes: two,
				lower: func(c *x86Call) ir.Value { return c.compareFloatLanes(c.x, c.y, r.number) }})
		}
	}
	for _, r := range integerRelations {
		for _, op := range [...]string{"comi" + r.word, "ucomi" + r.word} {
			t.rows(x86Row{op: op, of: firstLanes, forms: plain, sse: target.SSE2, result: anInt, takes: two,
				lower: func(c *x86Call) ir.Value { return c.beforeEVEX(c.sseFamily(), op) }})
		}
	}
	t.rows(
		x86Row{op: "cmp", of: anyFloats, widths: xmm | ymm, forms: plain, sse: target.SSE2, takes: three,
			lower: func(c *x86Call) ir.Value { return c.compareToLanes(c.x, c.y, c.imm) }},
		x86Row{op: "cmp", tail: "_mask", of: anyFloats, forms: plain | filtering, control: quiets, result: laneMask,
			takes: three,
			lower: func(c *x86Call) ir.Value {
				switch name := c.evexName("mask.cmp."); {
				case c.isFirst():
					return c.llvm("x86."+name, ir.I8, c.controlledBy(c.x, c.y, c.z, c.maskWord())...)
				case c.mode != current:
					return c.x86(name, c.controlledBy(c.x, c.y, c.z, c.mask())...)
				}
				return c.compareFloatLanes(c.x, c.y, c.imm)
			}},
		x86Row{op: "comi_round", of: firstLanes, forms: plain, result: anInt,
			takes: takes(whole, whole, floatPredicate, fixed(quiets.typ())), lower: evex("vcomi.")},
	)
}

// listTests lists what sums up the bits of a vector, and the step from masks to vectors.
func listTests(t x86Table) {
	one, two := takes(whole), takes(whole, whole)
	for _, flag := range [...]string{"z", "c", "nzc"} {
		t.rows(
			x86Row{op: "test" + flag, of: si, widths: xmm | ymm, forms: plain, sse: target.SSE4_1, avx: target.AVX,
				result: anInt, takes: two, lower: instruction("sse41.ptest"+flag, "avx.ptest"+flag+".256")},
			x86Row{op: "test" + flag, of: floatLanes, widths: xmm | ymm, forms: plain, sse: target.AVX, result: anInt,
				takes: two,
				lower: func(c *x86Call) ir.Value { return c.beforeEVEX("avx.", "vtest"+flag) }},
		)
	}
	common := func(predicate ir.Predicate) func(*x86Call) ir.Value {
		return func(c *x86Call) ir.Value {
			word := ir.I64 // clang's choice of lanes, which decides the operand that is left in memory
			if c.bits == 512 {
				word = ir.I32
			}
			both := c.binary(ir.And, c.as(c.x, word), c.as(c.y, word))
			return c.Compare(predicate, c.bitcast(both, c.x.Type), ir.Zero(c.x.Type))
		}
	}
	t.rows(
		x86Row{op: "test", tail: "_mask", of: signedLanes, forms: plain | filtering, result: laneMask, takes: two,
			lower: common(ir.NotEqual)},
		x86Row{op: "testn", tail: "_mask", of: signedLanes, forms: plain | filtering, result: laneMask, takes: two,
			lower: common(ir.Equal)},
		x86Row{op: "movemask", of: epi8 | pi8 | floatLanes, widths: xmm | ymm, forms: plain, sse: target.SSE2,
			result: anInt,
			takes:  one, lower: func(c *x86Call) ir.Value { return c.bitcast(c.signs(c.x), ir.Int(int64(c.count()))) }},
	)
	for e := range signedLanes.each() {
		needs := target.AVX512DQ
		if e.lane.Bits() < 32 {
			needs = target.AVX512BW
		}
		t.rows(
			x86Row{op: "mov" + e.suffix + "_mask", bare: true, of: e.kind, forms: plain, evex: needs, result: laneMask,
				takes: one,
				lower: func(c *x86Call) ir.Value { return c.signs(c.x) }},
			x86Row{op: "movm", of: e.kind, forms: plain, evex: needs, takes: takes(laneMask),
				lower: func(c *x86Call) ir.Value { return c.filled(c.part(c.x, 0, c.count())) }},
		)
	}
}

// listStrings lists SSE4.2's searches, whose strings end at a zero or have explicit lengths.
func listStrings(t x86Table) {
	for _, answer := range [...]string{"m", "i", "a", "c", "o", "s", "z"} {
		r := x86Row{bare: true, of: epi8, widths: xmm, forms: plain, sse: target.SSE4_2, result: anInt}
		ending := "i" + answer + "128"
		if answer == "m" || answer == "i" {
			ending = answer + "128"
		}
		if answer == "m" {
			r.result = whole
		}
		r.op = "cmpistr" + answer
		r.takes = takes(whole, whole, imm8)
		r.lower = withByte("sse42.pcmpistr" + ending)
		t.rows(r)
		r.op = "cmpestr" + answer
		r.takes = takes(whole, anInt, whole, anInt, imm8)
		r.lower = withByte("sse42.pcmpestr" + ending)
		t.rows(r)
	}
}
