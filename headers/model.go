package headers

// The macros that describe the target's scalar types. limits.h, stdint.h and
// float.h are written in terms of them, and so is a good deal of the C library.

import (
	"cmp"
	"strconv"

	"minicc/dialect"
	"minicc/target"
)

func (m *macros) dataModel() {
	t := m.target
	m.text.WriteString(commonModelMacros)
	m.flag("_LP64", t.Long.Size == 8 && t.Pointer.Size == 8)
	m.flag("__LP64__", t.Long.Size == 8 && t.Pointer.Size == 8)
	m.number("__BIGGEST_ALIGNMENT__", cmp.Or(t.MaxScalarAlign, t.MaxAlign))
	m.number("__BITINT_MAXWIDTH__", t.MaxBitIntWidth)
	m.number("__POINTER_WIDTH__", 8*t.Pointer.Size)
	m.number("__SIZEOF_POINTER__", t.Pointer.Size)
	m.number("__SIZEOF_INT128__", t.Int128.Size)
	m.number("__SIZEOF_FLOAT__", t.Float.Size)
	m.number("__SIZEOF_DOUBLE__", t.Double.Size)
	m.number("__SIZEOF_LONG_DOUBLE__", t.LongDouble.Size)
	if t.HasFloat128 {
		m.text.WriteString("#define __FLOAT128__ 1\n#define __SIZEOF_FLOAT128__ 16\n")
	}

	m.basicIntegers()
	m.libraryIntegers()
	m.sizedIntegers()
	m.atomics()
	m.floats()
}

// commonModelMacros hold on every target.
const commonModelMacros = `#define __CHAR_BIT__ 8
#define __BOOL_WIDTH__ 1
#define __SCHAR_MAX__ 127
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __LITTLE_ENDIAN__ 1
#define __FLT_RADIX__ 2
#define __FLT_EVAL_METHOD__ 0
#define __DECIMAL_DIG__ __LDBL_DECIMAL_DIG__
#define __GCC_ATOMIC_TEST_AND_SET_TRUEVAL 1
`

func (m *macros) number(name string, value int64) {
	var digits [20]byte
	m.define(name, " ", string(strconv.AppendInt(digits[:0], value, 10)))
}

// integer is an integer type and its spellings.
type integer struct {
	size     int64
	unsigned bool
	name     string
	suffix   string // of a constant of the promoted type
	length   string // the length modifier of printf
}

// integer returns the type of lowest rank that has a size, or for 8 bytes the one that int64_t names.
func (m *macros) integer(size int64, unsigned bool) integer {
	switch size {
	case 1:
		return integer{size, unsigned, bySign(unsigned, "signed char", "unsigned char"), "", "hh"}
	case m.target.Short.Size:
		return integer{size, unsigned, bySign(unsigned, "short", "unsigned short"), "", "h"}
	case m.target.Int.Size:
		return integer{size, unsigned, bySign(unsigned, "int", "unsigned int"), bySign(unsigned, "", "U"), ""}
	}
	return m.ranked(m.target.Int64Rank, unsigned)
}

func (m *macros) ranked(rank target.Rank, unsigned bool) integer {
	if rank == target.LongRank {
		name := bySign(unsigned, "long int", "long unsigned int")
		return integer{m.target.Long.Size, unsigned, name, bySign(unsigned, "L", "UL"), "l"}
	}
	name := bySign(unsigned, "long long int", "long long unsigned int")
	return integer{m.target.LongLong.Size, unsigned, name, bySign(unsigned, "LL", "ULL"), "ll"}
}

func bySign(unsigned bool, ifSigned, ifUnsigned string) string {
	if unsigned {
		return ifUnsigned
	}
	return ifSigned
}

// facts selects the macros that describe an integer type.
type facts uint8

const (
	typeName facts = 1 << iota // __X_TYPE__
	maximum                    // __X_MAX__
	width                      // __X_WIDTH__
	formats                    // __X_FMTd__ and the like
	constant                   // __X_C and __X_C_SUFFIX__
)

// describe defines macros about a type, under the name family+bits.
func (m *macros) describe(family, bits string, i integer, wanted facts) {
	if wanted&typeName != 0 {
		m.define("__", family, bits, "_TYPE__ ", i.name)
	}
	if wanted&maximum != 0 {
		value := ^uint64(0) >> (64 - 8*i.size)
		if !i.unsigned {
			value >>= 1
		}
		var digits [20]byte
		m.define("__", family, bits, "_MAX__ ", string(strconv.AppendUint(digits[:0], value, 10)), i.suffix)
	}
	if wanted&width != 0 {
		m.define("__", family, bits, "_WIDTH__ ", strconv.FormatInt(8*i.size, 10))
	}
	if wanted&formats != 0 {
		conversions := m.conversions(i)
		for n := range len(conversions) {
			letter := conversions[n : n+1]
			m.define("__", family, bits, "_FMT", letter, `__ "`, i.length, letter, `"`)
		}
	}
	if wanted&constant != 0 {
		paste := "##"
		if i.suffix == "" {
			paste = ""
		}
		m.define("__", family, bits, "_C_SUFFIX__ ", i.suffix)
		m.define("__", family, bits, "_C(c) c", paste, i.suffix)
	}
}

// conversions returns the letters with which printf prints a type.
func (m *macros) conversions(i integer) string {
	switch {
	case !i.unsigned:
		return "di"
	case m.dialect.Standard >= dialect.C23:
		return "ouxXbB"
	}
	return "ouxX"
}

func (m *macros) basicIntegers() {
	t := m.target
	m.describe("SHRT", "", integer{size: t.Short.Size}, maximum|width)
	m.describe("INT", "", integer{size: t.Int.Size}, maximum|width)
	m.describe("LONG", "", integer{size: t.Long.Size, suffix: "L"}, maximum|width)
	m.describe("LONG_LONG", "", integer{size: t.LongLong.Size, suffix: "LL"}, maximum)
	m.describe("LLONG", "", integer{size: t.LongLong.Size}, width)
	m.number("__SIZEOF_SHORT__", t.Short.Size)
	m.number("__SIZEOF_INT__", t.Int.Size)
	m.number("__SIZEOF_LONG__", t.Long.Size)
	m.number("__SIZEOF_LONG_LONG__", t.LongLong.Size)
}

// libraryIntegers describes the types that the standard headers give a name to.
func (m *macros) libraryIntegers() {
	t := m.target
	const signed, unsigned = false, true
	const usual = typeName | maximum | width | formats
	m.describe("SIZE", "", m.ranked(t.SizeRank, unsigned), usual)
	m.describe("PTRDIFF", "", m.ranked(t.SizeRank, signed), usual)
	m.describe("INTPTR", "", m.ranked(t.SizeRank, signed), usual)
	m.describe("UINTPTR", "", m.ranked(t.SizeRank, unsigned), usual)
	m.describe("INTMAX", "", m.ranked(target.LongRank, signed), usual|constant)
	m.describe("UINTMAX", "", m.ranked(target.LongRank, unsigned), usual|constant)
	m.describe("WCHAR", "", m.integer(t.WcharSize(), t.UnsignedWchar), typeName|maximum|width)
	m.describe("WINT", "", m.integer(t.Int.Size, t.UnsignedWint), typeName|maximum|width)
	m.describe("SIG_ATOMIC", "", m.integer(t.Int.Size, signed), maximum|width)
	m.describe("CHAR16", "", m.integer(2, unsigned), typeName)
	m.describe("CHAR32", "", m.integer(4, unsigned), typeName)
	if m.dialect.Standard >= dialect.C23 {
		m.describe("CHAR8", "", m.integer(1, unsigned), typeName)
	}
	m.flag("__WCHAR_UNSIGNED__", t.UnsignedWchar)
	m.flag("__WINT_UNSIGNED__", t.UnsignedWint)
	m.number("__SIZEOF_SIZE_T__", t.Pointer.Size)
	m.number("__SIZEOF_PTRDIFF_T__", t.Pointer.Size)
	m.number("__SIZEOF_WCHAR_T__", t.WcharSize())
	m.define(`__clang_wide_literal_encoding__ "UTF-`, strconv.FormatInt(8*t.WcharSize(), 10), `"`)
	m.number("__SIZEOF_WINT_T__", t.Int.Size)
}

// sizedIntegers describes intN_t, int_leastN_t, int_fastN_t and their unsigned forms.
func (m *macros) sizedIntegers() {
	const usual = typeName | maximum | formats
	for size := int64(1); size <= 8; size *= 2 {
		bits := strconv.FormatInt(8*size, 10)
		signed, unsigned := m.integer(size, false), m.integer(size, true)
		m.describe("INT", bits, signed, usual|constant)
		m.describe("UINT", bits, unsigned, usual|constant)
		m.describe("INT_LEAST", bits, signed, usual|width)
		m.describe("UINT_LEAST", bits, unsigned, usual)
		m.describe("INT_FAST", bits, signed, usual|width)
		m.describe("UINT_FAST", bits, unsigned, usual)
	}
}

func (m *macros) atomics() {
	t := m.target
	lockFree := func(name string, size int64) {
		answer := "2" // always
		if size > t.MaxAtomicInline {
			answer = "1" // if libatomic can manage it
		}
		m.define("__CLANG_ATOMIC_", name, "_LOCK_FREE ", answer)
		m.define("__GCC_ATOMIC_", name, "_LOCK_FREE ", answer)
	}
	lockFree("BOOL", 1)
	lockFree("CHAR", 1)
	if m.dialect.Standard >= dialect.C23 {
		lockFree("CHAR8_T", 1)
	}
	lockFree("CHAR16_T", 2)
	lockFree("CHAR32_T", 4)
	lockFree("WCHAR_T", t.WcharSize())
	lockFree("SHORT", t.Short.Size)
	lockFree("INT", t.Int.Size)
	lockFree("LONG", t.Long.Size)
	lockFree("LLONG", t.LongLong.Size)
	lockFree("POINTER", t.Pointer.Size)
	for size := int64(1); size <= t.MaxAtomicInline; size *= 2 {
		m.define("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", strconv.FormatInt(size, 10), " 1")
	}
}

// floatFormat holds the characteristics of C17 5.2.4.2.2, as they are spelled.
type floatFormat struct {
	mantissaDigits, digits, decimalDigits string
	minExponent, maxExponent              string
	minExponent10, maxExponent10          string
	epsilon, trueMin, min, max            string
}

func (m *macros) floats() {
	if m.target.Arch != target.X86_64 || m.target.Enabled.Has(target.SSE2) {
		m.float("FLT16", "F16", &floatFormat{"11", "3", "5", "(-13)", "16", "(-4)", "4",
			"9.765625e-4", "5.9604644775390625e-8", "6.103515625e-5", "6.5504e+4"})
	}
	m.float("FLT", "F", &floatFormat{"24", "6", "9", "(-125)", "128", "(-37)", "38",
		"1.19209290e-7", "1.40129846e-45", "1.17549435e-38", "3.40282347e+38"})
	double := floatFormat{"53", "15", "17", "(-1021)", "1024", "(-307)", "308",
		"2.2204460492503131e-16", "4.9406564584124654e-324", "2.2250738585072014e-308", "1.7976931348623157e+308"}
	m.float("DBL", "", &double)
	switch m.target.LongDoubleFormat {
	case target.Binary64:
		m.float("LDBL", "L", &double)
	case target.X87Extended:
		m.float("LDBL", "L", &floatFormat{"64", "18", "21", "(-16381)", "16384", "(-4931)", "4932",
			"1.08420217248550443401e-19", "3.64519953188247460253e-4951",
			"3.36210314311209350626e-4932", "1.18973149535723176502e+4932"})
	case target.Binary128:
		m.float("LDBL", "L", &floatFormat{"113", "33", "36", "(-16381)", "16384", "(-4931)", "4932",
			"1.92592994438723585305597794258492732e-34", "6.47517511943802511092443895822764655e-4966",
			"3.36210314311209350626267781732175260e-4932", "1.18973149535723176508575932662800702e+4932"})
	}
}

func (m *macros) float(name, suffix string, f *floatFormat) {
	m.define("__", name, "_MANT_DIG__ ", f.mantissaDigits)
	m.define("__", name, "_DIG__ ", f.digits)
	m.define("__", name, "_DECIMAL_DIG__ ", f.decimalDigits)
	m.define("__", name, "_MIN_EXP__ ", f.minExponent)
	m.define("__", name, "_MAX_EXP__ ", f.maxExponent)
	m.define("__", name, "_MIN_10_EXP__ ", f.minExponent10)
	m.define("__", name, "_MAX_10_EXP__ ", f.maxExponent10)
	m.define("__", name, "_EPSILON__ ", f.epsilon, suffix)
	m.define("__", name, "_DENORM_MIN__ ", f.trueMin, suffix)
	m.define("__", name, "_MIN__ ", f.min, suffix)
	m.define("__", name, "_MAX__ ", f.max, suffix)
	m.define("__", name, "_NORM_MAX__ ", f.max, suffix)
	m.define("__", name, "_HAS_DENORM__ 1")
	m.define("__", name, "_HAS_INFINITY__ 1")
	m.define("__", name, "_HAS_QUIET_NAN__ 1")
}
