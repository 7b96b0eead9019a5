package intrinsics

import (
	"strings"

	"minicc/ir"
	"minicc/target"
)

const x86BuiltinPrefix = "__builtin_ia32_"

// x86Stem returns the word that follows a name's width and mask, as "add" in _mm256_maskz_add_epi8.
func x86Stem(name string) string {
	if !strings.HasPrefix(name, "_") {
		return ""
	}
	name = strings.TrimLeft(strings.TrimPrefix(name, x86BuiltinPrefix), "_")
	for {
		word, rest, _ := strings.Cut(name, "_")
		switch word {
		case "m", "mm", "mm256", "mm512", "mask", "maskz", "mask2", "mask3":
			name = rest
		default:
			return word
		}
	}
}

func listX86(t *Table) {
	t.family("pause", func() {
		t.add(Intrinsic{Name: "__builtin_ia32_pause", Set: Builtins,
			lower: func(c *Call) ir.Value { return c.llvm("x86.sse2.pause", ir.Void) }})
	})
	bytes := Type{Lane: Int8, Count: 16, Name: "__m128i"}
	t.family("abs", func() {
		t.add(Intrinsic{Name: "_mm_abs_epi8", Set: SSE, Needs: target.SSSE3, Result: bytes, Params: []Type{bytes},
			lower: func(c *Call) ir.Value { return c.overloaded("abs", c.Args[0], ir.Bool(false)) }})
	})
	t.family("extract", func() {
		t.add(Intrinsic{Name: "_mm_extract_epi8", Set: SSE, Needs: target.SSE4_1, Result: scalar(Int32),
			Params: []Type{bytes, immediate(0, 15)},
			lower:  func(c *Call) ir.Value { return c.extract(c.Args[0], c.number(1)) }})
	})
}
