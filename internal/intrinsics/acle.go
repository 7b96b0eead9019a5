package intrinsics

// This file has the intrinsics of <arm_acle.h>, which work on general registers,
// and the builtins behind them that programs call directly.

import (
	"strings"
	"sync"

	"minicc/ir"
	"minicc/target"
)

const (
	armBuiltinPrefix = "__builtin_arm_"
	acleStem         = "__" // they are few enough to be one family
)

func listACLE(t *Table) {
	addAll := sync.OnceFunc(func() {
		addACLEBits(t)
		addACLESystem(t)
		addACLEExtensions(t)
	})
	t.family(acleStem, func(wanted) { addAll() })
}

// acle adds an intrinsic under each of some names, all written without the underscores in front.
func (t *Table) acle(in Intrinsic, names ...string) {
	for _, name := range names {
		in.Name = "__" + name
		in.Set = ACLE
		if IsBuiltinName(in.Name) {
			in.Set = Builtins
		}
		t.add(in)
	}
}

// builtinFor returns the name, as acle takes it, of the builtin that does the same as an intrinsic.
func builtinFor(name string) string { return strings.TrimPrefix(armBuiltinPrefix, "__") + name }

func withBuiltin(name string) []string { return []string{name, builtinFor(name)} }

func addACLEBits(t *Table) {
	word := scalar(Uint32)
	for suffix, lane := range map[string]Lane{"": Uint32, "l": UnsignedLong, "ll": Uint64} {
		x := scalar(lane)
		add := func(name string, result Type, hasBuiltin bool, lower func(c *Call, x ir.Value) ir.Value, more ...Type) {
			names := []string{name + suffix}
			if hasBuiltin && suffix != "l" {
				names = append(names, builtinFor(name+strings.Replace(suffix, "ll", "64", 1)))
			}
			t.acle(Intrinsic{Result: result, Params: append([]Type{x}, more...),
				lower: func(c *Call) ir.Value { return lower(c, c.Args[0]) }}, names...)
		}
		add("ror", x, false, func(c *Call, x ir.Value) ir.Value {
			return c.overloaded("fshr", x, x, c.resize(c.Args[1], x.Type, false))
		}, word)
		add("clz", word, true, func(c *Call, x ir.Value) ir.Value { return c.overloaded("ctlz", x, ir.Bool(false)) })
		add("cls", word, true, func(c *Call, x ir.Value) ir.Value {
			differing := c.binary(ir.Xor, x, c.with(ir.AShr, x, lane.Bits()-1))
			return c.overloaded("ctlz", c.with(ir.Or, c.with(ir.Shl, differing, 1), 1), ir.Bool(true))
		})
		add("rbit", x, true, func(c *Call, x ir.Value) ir.Value { return c.overloaded("bitreverse", x) })
		add("rev", x, false, func(c *Call, x ir.Value) ir.Value { return c.overloaded("bswap", x) })
		add("rev16", x, false, func(c *Call, x ir.Value) ir.Value {
			lowBytes := int(int64(0x00ff00ff00ff00ff) >> (64 - lane.Bits()))
			raised := c.with(ir.Shl, c.with(ir.And, x, lowBytes), 8)
			return c.binary(ir.Or, raised, c.with(ir.And, c.with(ir.LShr, x, 8), lowBytes))
		})
	}
	t.acle(Intrinsic{Result: scalar(Int16), Params: []Type{scalar(Int16)},
		lower: func(c *Call) ir.Value { return c.overloaded("bswap", c.Args[0]) }}, "revsh")
}

func addACLESystem(t *Table) {
	for number, name := range [...]string{"nop", "yield", "wfe", "wfi", "sev", "sevl"} {
		t.acle(Intrinsic{lower: func(c *Call) ir.Value { return c.llvm("aarch64.hint", ir.Void, c.i32(number)) }},
			withBuiltin(name)...)
	}
	for _, name := range [...]string{"dmb", "dsb", "isb"} {
		t.acle(Intrinsic{Params: []Type{immediate(0, 15)},
			lower: func(c *Call) ir.Value { return c.llvm("aarch64."+name, ir.Void, c.Args...) }}, withBuiltin(name)...)
	}

	address, choice := scalar(Void).constPointer(), immediate(0, 1)
	for isData, name := range [...]string{"pli", "pld"} {
		t.acle(Intrinsic{Params: []Type{address}, IsMacro: true, lower: func(c *Call) ir.Value {
			return c.llvm("prefetch.p0", ir.Void, c.Args[0], c.i32(0), c.i32(3), c.i32(isData))
		}}, name)
	}
	// These say whether the access will write, which level of cache is meant, and whether the data is streamed.
	level := immediate(0, 3)
	t.acle(Intrinsic{Params: []Type{choice, level, choice, address}, Since: 16, lower: func(c *Call) ir.Value {
		return c.llvm("aarch64.prefetch", ir.Void, c.Args[3], c.Args[0], c.Args[1], c.Args[2], c.i32(1))
	}}, "pldx")
	t.acle(Intrinsic{Params: []Type{level, choice, address}, Since: 16, lower: func(c *Call) ir.Value {
		return c.llvm("aarch64.prefetch", ir.Void, c.Args[2], c.i32(0), c.Args[0], c.Args[1], c.i32(0))
	}}, "plix")
}

func addACLEExtensions(t *Table) {
	word := scalar(Uint32)
	for _, name := range [...]string{"crc32", "crc32c"} {
		for letter, lane := range map[string]Lane{"b": Uint8, "h": Uint16, "w": Uint32, "d": Uint64} {
			t.acle(Intrinsic{Result: word, Params: []Type{word, scalar(lane)}, Needs: target.ArmCRC,
				lower: func(c *Call) ir.Value {
					if lane == Uint64 {
						return c.llvm("aarch64."+name+"x", ir.I32, c.Args...)
					}
					return c.llvm("aarch64."+name+letter, ir.I32, c.Args[0], c.resize(c.Args[1], ir.I32, false))
				}}, withBuiltin(name+letter)...)
		}
	}
	for suffix, x := range map[string]Type{"": scalar(Float64), "f": scalar(Float32)} {
		t.acle(Intrinsic{Result: x, Params: []Type{x},
			lower: func(c *Call) ir.Value { return c.FloatFunction("roundeven", c.Args...) }}, "rintn"+suffix)
		for _, name := range [...]string{"rint32z", "rint32x", "rint64z", "rint64x"} {
			t.acle(Intrinsic{Result: x, Params: []Type{x}, Needs: target.Armv8_5,
				lower: func(c *Call) ir.Value { return c.overloaded("aarch64.f"+name, c.Args...) }}, name+suffix)
		}
	}
	t.acle(Intrinsic{Result: scalar(Int32), Params: []Type{scalar(Float64)}, Needs: target.Armv8_3,
		lower: func(c *Call) ir.Value { return c.llvm("aarch64.fjcvtzs", ir.I32, c.Args...) }}, withBuiltin("jcvt")...)
	for _, name := range [...]string{"rndr", "rndrrs"} {
		t.acle(Intrinsic{Result: scalar(Int32), Params: []Type{scalar(Uint64).pointer()}, Needs: target.ArmRNG,
			lower: func(c *Call) ir.Value {
				pair := c.llvm("aarch64."+name, c.Module.Struct(ir.I64, ir.I1))
				c.store(c.ExtractValue(pair, 0), c.Args[0], 8)
				return c.ExtractValue(pair, 1)
			}}, withBuiltin(name)...)
	}
}
