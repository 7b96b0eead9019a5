package fold

import (
	"fmt"
	"math/big"

	"minicc/test/internal/tools"
)

type kind uint8

const (
	integerKind kind = iota
	realKind
	complexKind
)

// An arithmeticType is what the generator must know to keep an expression well
// defined, and to compare two values without their padding.
type arithmeticType struct {
	name   string
	kind   kind
	width  int // value bits, with the sign; of one part if complex
	signed bool
	suffix string // of a literal

	// Of floating types: the bits of the significand, and the largest exponent.
	precision, maxExponent int
	part                   *arithmeticType
}

// A typeTable is the types of one machine.
type typeTable struct {
	integers, reals, complexes []*arithmeticType
	plainInt                   *arithmeticType
}

func newTypeTable(machine tools.Machine) *typeTable {
	table, isX86 := &typeTable{}, machine == tools.X86_64
	add := func(name string, width int, signed bool) *arithmeticType {
		table.integers = append(table.integers, &arithmeticType{name: name, width: width, signed: signed})
		return table.integers[len(table.integers)-1]
	}
	table.plainInt = add("int", 32, true)
	add("unsigned", 32, false)
	for i, name := range []string{"long", "long long", "char", "short", "__int128"} {
		width := []int{64, 64, 8, 16, 128}[i]
		add(name, width, name != "char" || isX86)
		add("unsigned "+name, width, false)
	}
	add("signed char", 8, true)
	add("_Bool", 1, false)
	widest := 200
	if !isX86 {
		widest = 127
	}
	for _, width := range []int{7, 33, 65, widest} {
		add(fmt.Sprintf("_BitInt(%d)", width), width, true)
		add(fmt.Sprintf("unsigned _BitInt(%d)", width-2), width-2, false)
	}
	table.reals = []*arithmeticType{
		{name: "double", kind: realKind, width: 64, precision: 53, maxExponent: 1023},
		{name: "float", kind: realKind, width: 32, suffix: "f", precision: 24, maxExponent: 127},
		{name: "long double", kind: realKind, width: 80, suffix: "L", precision: 64, maxExponent: 16383},
		{name: "__float128", kind: realKind, width: 128, suffix: "Q", precision: 113, maxExponent: 16383},
	}
	if !isX86 {
		table.reals = table.reals[:3]
		table.reals[2].width, table.reals[2].precision = 128, 113
	}
	for _, part := range table.reals[:3] {
		table.complexes = append(table.complexes,
			&arithmeticType{name: "_Complex " + part.name, kind: complexKind, width: part.width, part: part})
	}
	return table
}

func (t *arithmeticType) isBitPrecise() bool { return t.width > 1 && t.width%8 != 0 || t.width > 128 }

// promote applies the integer promotions, C23 6.3.1.1.
func (table *typeTable) promote(t *arithmeticType) *arithmeticType {
	if t.width < 32 && !t.isBitPrecise() {
		return table.plainInt
	}
	return t
}

// common applies the usual arithmetic conversions to two integer types. Types of
// one width and signedness have the same values, so rank need not be modelled.
func (table *typeTable) common(a, b *arithmeticType) *arithmeticType {
	a, b = table.promote(a), table.promote(b)
	if a.width > b.width || a.width == b.width && !a.signed {
		return a
	}
	return b
}

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// convert returns the value that an integer has after conversion to t.
func (t *arithmeticType) convert(value *big.Int) *big.Int {
	if t.width == 1 {
		return truth(value.Sign() != 0)
	}
	result := new(big.Int).Mod(value, powerOfTwo(t.width))
	if t.signed && result.Bit(t.width-1) == 1 {
		result.Sub(result, powerOfTwo(t.width))
	}
	return result
}

// overflows reports whether an operation in t with this exact result is undefined.
func (t *arithmeticType) overflows(value *big.Int) bool {
	return t.signed && t.convert(value).Cmp(value) != 0
}

func truth(condition bool) *big.Int {
	if condition {
		return big.NewInt(1)
	}
	return new(big.Int)
}
