package legal_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"minicc/test/internal/tools"
)

// quadText spells an integer, rounded to a precision, as an fp128.
func quadText(n *big.Int, precision uint) string {
	rounded, _ := new(big.Float).SetPrec(precision).SetInt(n).Int(nil)
	bits, length := new(big.Int).Abs(rounded), uint(rounded.BitLen())
	bits.Rsh(bits.Lsh(bits, 113), length)
	bits.Add(bits, new(big.Int).Lsh(big.NewInt(int64(16383+length-2)), 112))
	if n.Sign() < 0 {
		bits.SetBit(bits, 127, 1)
	}
	text := fmt.Sprintf("%032X", bits)
	return "0xL" + text[16:] + text[:16]
}

// LLVM 22 gets some of these wrong, so math/big is the judge.
func TestLongIntegersRoundToNearest(t *testing.T) {
	const width = 1100
	random := rand.New(rand.NewPCG(*seed, 0))
	formats := []struct {
		name      string
		precision uint
	}{{"half", 11}, {"float", 24}, {"double", 53}, {"x86_fp80", 64}, {"fp128", 113}}
	var text strings.Builder
	text.WriteString("declare i32 @printf(ptr, ...)\n@format = constant [4 x i8] c\"%d \\00\"\ndefine i32 @main() {\n")
	for i := range 200 {
		// A tie, or one more or less than a tie.
		format := formats[i%len(formats)]
		n := new(big.Int).Rsh(new(big.Int).SetUint64(random.Uint64()|1<<63), 64-min(format.precision, 64))
		n.Lsh(n, format.precision-min(format.precision, 64)+1).SetBit(n, 0, 1)
		n.Lsh(n, random.UintN([]uint{8, 120, width - 2 - format.precision}[random.IntN(3)]))
		n.Add(n, big.NewInt(random.Int64N(3)-1))
		opcode, narrowing := "uitofp", "fptrunc"
		if random.IntN(2) == 0 {
			opcode = "sitofp"
			n.Neg(n)
		}
		if format.name == "fp128" {
			narrowing = "bitcast"
		}
		fmt.Fprintf(&text, "%%got%d = %s i%d %s to %s\n", i, opcode, width, n, format.name)
		fmt.Fprintf(&text, "%%want%d = %s fp128 %s to %s\n", i, narrowing, quadText(n, format.precision), format.name)
		fmt.Fprintf(&text, "%%same%d = fcmp oeq %s %%got%[1]d, %%want%[1]d\n", i, format.name)
		fmt.Fprintf(&text, "%%verdict%d = select i1 %%same%[1]d, i32 -1, i32 %[1]d\n", i)
		fmt.Fprintf(&text, "call i32 (ptr, ...) @printf(ptr @format, i32 %%verdict%d)\n", i)
	}
	text.WriteString("ret i32 0\n}\n")
	m := parse(t, text.String())
	if obstacle := legalise(t, m, tools.X86_64); obstacle != nil {
		t.Fatal(obstacle)
	}
	if got := run(t, tools.X86_64, m.String()); got != strings.Repeat("-1 ", 200) {
		t.Errorf("these are wrong: %s", strings.ReplaceAll(got, "-1 ", ""))
	}
}
