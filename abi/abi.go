// Package abi works out how a call passes its arguments and result. One plan
// serves the definition, the call, the block invocation and va_arg, so they
// cannot disagree.
//
// A plan speaks in terms that LLVM lowers correctly in every version: scalars
// that it knows, pieces of a value that each fill one register, and memory.
package abi

import (
	"minicc/target"
	"minicc/types"
)

// Mode is the way that one value is passed.
type Mode uint8

const (
	Ignore      Mode = iota // it has no bytes to pass
	Direct                  // as the scalar or vector that it is
	InParts                 // cut up, a part to a register
	OnStack                 // copied into the argument area
	ByReference             // as the address of a copy, or for a result of where it is to go
)

// Class is the sort of register that a part goes in, and how LLVM is to see it.
type Class uint8

const (
	Integer   Class = iota
	Address         // an integer register that holds a pointer
	Floating        // one floating-point number, or bits that travel like one
	FloatPair       // two floats in one register
	Vector          // a whole vector register
	X87
)

// Part is the bytes of a value that one register carries. They may reach past the value's end.
type Part struct {
	Class        Class
	Offset, Size int64
}

// Passing describes one argument or result.
type Passing struct {
	Type   *types.Type
	Mode   Mode
	Extend bool   // a narrow integer is widened, as its sign says
	Parts  []Part // for InParts, and for Direct where va_arg needs them
	Align  int64  // of the copy in memory
}

// Plan describes a call.
type Plan struct {
	Result Passing
	Args   []Passing
}

// Classify returns the plan for a call with arguments of the given types, of which all but the first few are variadic.
func Classify(t *target.Target, convention types.Convention, result *types.Type, args []*types.Type, fixed int) Plan {
	if convention == types.MicrosoftConvention {
		return microsoftX64(result, args)
	}
	return systemVX64(t, result, args, fixed)
}

// isNarrow reports whether t is an integer type that is widened for a call.
func isNarrow(t *types.Type) bool { return t.IsInteger() && t.Bits < 32 }

// passedAs returns the type whose rules apply to an argument.
func passedAs(t *types.Type) *types.Type {
	if t.Kind == types.Union && t.Tag.Transparent {
		return t.Tag.Fields[0].Type
	}
	return t
}
