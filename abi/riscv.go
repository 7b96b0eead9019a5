package abi

import "minicc/types"

// This file is the LP64D convention of the RISC-V psABI. A named structure of one
// or two scalars, not both integers, takes a register for each if enough are left.
// Everything else follows the integer convention, where LLVM does the counting.

// riscvRegisters counts the argument registers that are left.
type riscvRegisters struct {
	integers, floats int
}

func lp64d(result *types.Type, args []*types.Type, fixed int) Plan {
	forResult, left := riscvRegisters{2, 2}, riscvRegisters{8, 8}
	plan := Plan{Result: forResult.named(result, result), Args: make([]Passing, len(args))}
	if plan.Result.Mode == ByReference {
		left.integers--
	}
	for i, t := range args {
		if i < fixed {
			plan.Args[i] = left.named(t, passedAs(t))
		} else {
			plan.Args[i] = integerConvention(t)
		}
	}
	return plan
}

// named classifies a value of type t by the rules of type as, and takes its registers.
func (left *riscvRegisters) named(t, as *types.Type) Passing {
	p := integerConvention(t)
	var flat flattening
	switch {
	case p.Mode == Ignore:
		return p
	case t.IsFloat() && t.Size <= 8 && left.floats > 0:
		left.floats--
		return p
	case as != t && as.IsInteger() && as.Size < 8: // a transparent union is widened as its first member is
		p.Parts = []Part{{Class: Integer, Size: as.Size}}
		p.Extension = integerConvention(as).Extension
	case p.Mode != Direct && flat.add(as, 0):
		candidate := Passing{Type: t, Mode: InParts, Parts: flat, Align: p.Align}
		if integers, floats := candidate.Registers(); floats > 0 && floats <= left.floats && integers <= left.integers {
			left.integers, left.floats = left.integers-integers, left.floats-floats
			return candidate
		}
	}
	needed := 1
	if p.Mode != ByReference && t.Size > 8 {
		needed = 2
	}
	left.integers = max(left.integers-needed, 0)
	return p
}

func integerConvention(t *types.Type) Passing {
	p := Passing{Type: t, Mode: InParts, Align: t.Canonical.Align}
	switch {
	case t.Incomplete || t.Size == 0:
		p.Mode = Ignore
	case t.Size > 16:
		p.Mode = ByReference
	case t.IsScalar() && t.Kind != types.Complex:
		p.Mode, p.StackAlign = Direct, t.Size
		if t.IsInteger() && t.Bits == 32 {
			p.Extension = SignExtend // even if it is unsigned, as 32-bit instructions leave it
		} else if t.IsInteger() && t.Bits%64 != 0 {
			p.Extension = extensionOf(t)
		}
	case t.Size <= 8:
		p.Parts = oneInteger[:]
	case p.Align == 16:
		// LLVM aligns this on the stack, and gives it an even pair of registers if it is variadic.
		p.Parts, p.StackAlign = []Part{{Class: Integer, Size: 16}}, 16
	default:
		p.Parts = []Part{{Class: Integer, Size: 8}, {Class: Integer, Offset: 8, Size: 8}}
	}
	return p
}

// flattening is the scalars of a structure, in order.
type flattening []Part

// add appends the scalars of a member. It reports whether there are still at most two, each of which fits a register.
func (flat *flattening) add(t *types.Type, offset int64) bool {
	switch {
	case t.IsAtomic():
		return false
	case isEmptyRecord(t.Innermost()) && !t.Incomplete || hasZeroLength(t):
		return true
	case t.IsFloat():
		return flat.addScalar(Floating, offset, t.Size)
	case t.IsInteger():
		return flat.addScalar(Integer, offset, t.Size)
	case t.Kind == types.Struct:
		return flat.addFields(t.Tag, offset)
	case t.Kind == types.Complex || t.Kind == types.Array && !t.Incomplete:
		for i := range t.Length {
			if !flat.add(t.Elem, offset+i*t.Elem.Size) {
				return false
			}
		}
		return true
	}
	return false
}

func (flat *flattening) addFields(tag *types.Tag, offset int64) bool {
	fits := true
	for i := 0; fits && i < len(tag.Fields); i++ {
		if f := &tag.Fields[i]; !f.IsBitField {
			fits = flat.add(f.Type, offset+f.Offset)
		} else if f.Width > 0 {
			// It starts a byte unless it follows another, and two integers are never passed this way.
			fits = flat.addScalar(Integer, offset+f.BitOffset()/8, int64(f.Width+7)/8)
		}
	}
	return fits
}

func (flat *flattening) addScalar(class Class, offset, size int64) bool {
	if len(*flat) == 2 || size > 8 {
		return false
	}
	*flat = append(*flat, Part{Class: class, Offset: offset, Size: size})
	return true
}
