// Package dialect says which C a translation unit is written in: the edition
// of the standard, and the switches that change what a program means. The scanner
// takes its syntax from a Dialect, the parser its keywords, and sema the rules
// that differ between editions; codegen never needs it, since the tree is the same.
package dialect

import (
	"fmt"
	"strings"
)

// Standard is an edition of ISO C. Later editions compare greater.
type Standard uint8

const (
	C89 Standard = iota
	C99
	C11
	C17
	C23
)

// Dialect is read by every stage up to sema and changed by none.
type Dialect struct {
	Standard Standard
	GNU      bool // a gnu form of -std=: asm, typeof and inline are keywords
	Amended  bool // C89 with its amendment of 1994, which has digraphs and __STDC_VERSION__

	Blocks       bool
	Defer        bool // -fdefer-ts
	GNU89Inline  bool // -fgnu89-inline
	UnsignedChar bool // plain char, whatever the target's default
	ShortEnums   bool
	MSBitFields  bool // -mms-bitfields: every record is an ms_struct
	Freestanding bool
	NoBuiltin    bool // a libc name means nothing until it is declared
	ConstStrings bool // -Wwrite-strings: a string literal's elements are const

	Trigraphs     bool // also in a gnu form, and in C23
	NoGNUKeywords bool // a gnu form does not reserve asm, nor typeof and inline where the standard does not
	NoDollars     bool // $ is no part of a name

	NoExcessPrecision bool // each operation on _Float16 or __bf16 is rounded to its type

	OpenMPSIMD   bool // #pragma omp is known
	Declspec     bool // __declspec is a keyword
	MSExtensions bool // a tag or a typedef name can be an anonymous member; __declspec is a keyword
	PackStruct   int  // the greatest alignment of a member where no #pragma pack gives one, or 0

	FlexibleArrays    FlexibleArrays
	VectorConversions VectorConversions

	// These hold until a pragma says otherwise.
	RoundingMath bool // -frounding-math: the program may change the rounding mode
	FPExceptions FPExceptions
}

// FlexibleArrays says which arrays may run on past the end of a structure. The values are -fstrict-flex-arrays' levels.
type FlexibleArrays uint8

const (
	FlexibleAtAnyLength FlexibleArrays = iota
	FlexibleUpToOne
	FlexibleIfEmpty
	FlexibleIfIncomplete
)

// VectorConversions says which vectors of one size convert to each other without a cast.
type VectorConversions uint8

const (
	ConvertAllVectors VectorConversions = iota
	ConvertIntegerVectors
	ConvertNoVectors
)

// FPExceptions says how much a program cares for floating-point exceptions.
type FPExceptions uint8

const (
	FPExceptionsIgnored FPExceptions = iota
	FPExceptionsMayTrap              // none is raised that the source would not raise
	FPExceptionsStrict               // exactly those of the source are raised
)

// Default is gnu17 with blocks.
func Default() Dialect {
	return Dialect{Standard: C17, GNU: true, Blocks: true}
}

const amendedC89 = "iso9899:199409"

// SetStandard applies the value of a -std= option.
func (d *Dialect) SetStandard(name string) error {
	year, gnu := strings.CutPrefix(name, "gnu")
	if !gnu {
		year = isoYear(name)
	}
	if name == amendedC89 {
		year = "89"
	}
	switch year {
	case "89", "90":
		d.Standard = C89
	case "99", "9x":
		d.Standard = C99
	case "11", "1x":
		d.Standard = C11
	case "17", "18":
		d.Standard = C17
	case "23", "2x":
		d.Standard = C23
	default:
		return fmt.Errorf("unknown C standard %q: use c89, c99, c11, c17, c23 or one of their gnu forms", name)
	}
	d.GNU = gnu
	d.Amended = name == amendedC89
	return nil
}

// isoYear returns the two-digit year in a name such as c99 or iso9899:1999.
func isoYear(name string) string {
	if year, ok := strings.CutPrefix(name, "iso9899:"); ok && len(year) == 4 {
		return year[2:]
	}
	if year, ok := strings.CutPrefix(name, "c"); ok {
		return year
	}
	return ""
}

// HasDeclspec reports whether __declspec is a keyword.
func (d *Dialect) HasDeclspec() bool { return d.Declspec || d.MSExtensions }

// UsesGNUInline reports whether inline has its meaning from before C99.
func (d *Dialect) UsesGNUInline() bool {
	return d.GNU89Inline || d.Standard == C89
}
