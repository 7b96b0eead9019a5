package intrinsics

// This file has the operations on AVX-512's masks themselves.

import (
	"strconv"

	"minicc/ir"
	"minicc/target"
)

// maskOperations lists what AVX-512 does with masks of one size.
type maskOperations struct {
	x86Table
	size   int
	letter string // in the names of instructions
	needs  target.FeatureSet
}

func listMasks(t x86Table) {
	for _, m := range [...]maskOperations{
		{t, 8, "b", target.AVX512DQ}, {t, 16, "w", target.AVX512F},
		{t, 32, "d", target.AVX512BW}, {t, 64, "q", target.AVX512BW},
	} {
		m.listLogic()
		m.listMoves()
		m.listTests("kortest", func(c *Call, flag string) ir.Value {
			either := c.combineMasks(ir.Or)
			wanted := c.integer(either.Type, 0)
			if flag == "c" {
				wanted = c.integer(either.Type, -1)
			}
			return c.Compare(ir.Equal, either, wanted)
		})
		if m.size == 16 {
			m.needs = target.AVX512DQ
		}
		m.listTests("ktest", func(c *Call, flag string) ir.Value {
			return c.llvm("x86.avx512.ktest"+flag+"."+m.letter, ir.I32, c.Args[0], c.Args[1])
		})
		mask := maskType(m.size)
		m.list("_kadd_mask", "", mask, func(c *Call) ir.Value {
			return c.x86("avx512.kadd."+m.letter, c.Args...)
		}, mask, mask)
	}
	for i, letter := range [...]string{"b", "w", "d"} {
		half, needs := 8<<i, target.AVX512BW
		if half == 8 {
			needs = target.AVX512F
		}
		mask := maskType(2 * half)
		t.single(Intrinsic{Name: "_mm512_kunpack" + letter, Needs: needs, Result: mask, Params: []Type{mask, mask},
			lower: func(c *Call) ir.Value { return c.joined(c.part(c.Args[1], 0, half), c.part(c.Args[0], 0, half)) }})
	}
	for _, op := range [...]string{"kand", "kandn", "kor", "kxor", "kxnor", "knot"} {
		t.alias("_mm512_"+op, "_"+op+"_mask16", isFunction)
	}
	givesInt := func(in *Intrinsic) { in.Result = scalar(Int32) }
	t.alias("_mm512_kortestc", "_kortestc_mask16_u8", isFunction, givesInt)
	t.alias("_mm512_kortestz", "_kortestz_mask16_u8", isFunction, givesInt)
	t.alias("_mm512_mask2int", "_cvtmask16_u32", givesInt, isFunction)
	t.alias("_mm512_int2mask", "_cvtu32_mask16", isFunction, func(in *Intrinsic) { in.Params = []Type{scalar(Int32)} })
	t.alias("_mm512_kmov", "_cvtu32_mask16", isFunction, func(in *Intrinsic) { in.Params = []Type{in.Result} })
}

// list adds an intrinsic whose name has the size between two parts.
func (m maskOperations) list(before, after string, result Type, lower func(*Call) ir.Value, params ...Type) {
	m.single(Intrinsic{Name: before + strconv.Itoa(m.size) + after, Needs: m.needs, Result: result, Params: params,
		lower: lower})
}

func (c *Call) maskInteger(mask ir.Value) ir.Value {
	return c.bitcast(mask, ir.Int(int64(c.countOf(mask))))
}

// combineMasks applies an operator to the first two arguments, as integers.
func (c *Call) combineMasks(op ir.Opcode) ir.Value {
	return c.binary(op, c.maskInteger(c.Args[0]), c.maskInteger(c.Args[1]))
}

func (c *Call) maskNot(mask ir.Value) ir.Value {
	return c.binary(ir.Xor, mask, c.everywhere(mask.Type, ir.Bool(true)))
}

// listLogic computes with integers wherever clang's optimised code does.
func (m maskOperations) listLogic() {
	mask := maskType(m.size)
	logic := func(name string, lower func(*Call) ir.Value) { m.list("_"+name+"_mask", "", mask, lower, mask, mask) }
	logic("kand", func(c *Call) ir.Value { return c.combineMasks(ir.And) })
	logic("kor", func(c *Call) ir.Value { return c.combineMasks(ir.Or) })
	logic("kxor", func(c *Call) ir.Value { return c.combineMasks(ir.Xor) })
	logic("kxnor", func(c *Call) ir.Value { return c.not(c.combineMasks(ir.Xor)) })
	logic("kandn", func(c *Call) ir.Value { return c.binary(ir.And, c.maskNot(c.Args[0]), c.Args[1]) })
	m.list("_knot_mask", "", mask, func(c *Call) ir.Value { return c.maskNot(c.Args[0]) }, mask)
	m.list("_kshiftli_mask", "", mask, func(c *Call) ir.Value {
		return c.slide(ir.Zero(c.Args[0].Type), c.Args[0], max(m.size-c.number(1), 0), m.size)
	}, mask, immediate(0, 255))
	m.list("_kshiftri_mask", "", mask, func(c *Call) ir.Value {
		return c.slide(c.Args[0], ir.Zero(c.Args[0].Type), c.number(1), m.size)
	}, mask, immediate(0, 255))
}

func (m maskOperations) listMoves() {
	mask, bits := maskType(m.size), max(m.size, 32)
	word, size := scalar(unsignedOf(bits)), strconv.Itoa(bits)
	m.list("_cvtmask", "_u"+size, word, func(c *Call) ir.Value { return c.maskInteger(c.Args[0]) }, mask)
	m.list("_cvtu"+size+"_mask", "", mask, func(c *Call) ir.Value { return c.Args[0] }, word)
	m.list("_load_mask", "", mask, func(c *Call) ir.Value {
		return c.load(ir.Int(int64(m.size)), c.Args[0], m.size/8)
	}, mask.pointer())
	m.list("_store_mask", "", Type{}, func(c *Call) ir.Value {
		return c.store(c.maskInteger(c.Args[1]), c.Args[0], m.size/8)
	}, mask.pointer(), mask)
}

// listTests lists an instruction that sets the flags z and c, of which test computes one.
func (m maskOperations) listTests(op string, test func(c *Call, flag string) ir.Value) {
	mask, answer := maskType(m.size), scalar(Uint8)
	byteOf := func(c *Call, flag string) ir.Value { return c.resize(test(c, flag), ir.I8, false) }
	for _, flag := range [...]string{"z", "c"} {
		m.list("_"+op+flag+"_mask", "_u8", answer, func(c *Call) ir.Value { return byteOf(c, flag) }, mask, mask)
	}
	m.list("_"+op+"_mask", "_u8", answer, func(c *Call) ir.Value {
		c.store(byteOf(c, "c"), c.Args[2], 1)
		return byteOf(c, "z")
	}, mask, mask, answer.pointer())
}
