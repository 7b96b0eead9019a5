package ir

import (
	"math"
	"slices"
	"strings"
)

// typeState is what Verify has learnt of a composite type.
type typeState uint8

const (
	typeEntered typeState = 1 << iota // its elements are being looked at
	typeSeen
	typeSound
	typeScalable // it is or contains a scalable vector
	typeNotGlobal
)

func (v *verifier) stateOf(t Type) typeState {
	if index := int(t&^functionTag - firstComposite); t.isComposite() && index < len(v.typeStates) {
		return v.typeStates[index]
	}
	return 0
}

func (v *verifier) isSoundType(t Type) bool { return v.stateOf(t)&typeSound != 0 }
func (v *verifier) isScalable(t Type) bool  { return v.stateOf(t)&typeScalable != 0 }

// findType reports whether t is one of the module's types, and one that LLVM can have.
func (v *verifier) findType(t Type) bool {
	switch {
	case t.IsInt():
		return v.require(t.Bits() >= 1 && t.Bits() <= MaxIntBits, "an integer type has an impossible width")
	case t.IsPointer():
		return v.require(t.AddressSpace() <= MaxAddressSpace, "a pointer type's address space is too large")
	case !t.isComposite():
		return true
	}
	index := int(t&^functionTag - firstComposite)
	if index >= len(v.typeStates) || t.IsFunction() != (v.m.composite(t).kind == FunctionKind) {
		return v.failf("it uses a type that is not the module's")
	}
	if v.typeStates[index] == 0 {
		v.typeStates[index] = typeEntered
		v.typeStates[index] = v.examineType(v.m.composite(t))
	}
	return v.require(v.typeStates[index] != typeEntered, "a type contains itself") && v.isSoundType(t)
}

func (v *verifier) examineType(c *compositeType) typeState {
	state := typeSeen | typeSound
	for i, elem := range c.elems {
		if !v.findType(elem) {
			return typeSeen
		}
		if !v.canContain(c.kind, i, elem) {
			v.failf("%s cannot be part of a type of the kind %s", v.m.typeText(elem), c.kind)
			return typeSeen
		}
		if c.kind != FunctionKind {
			state |= v.stateOf(elem)
		}
	}
	isSound := v.require(c.kind != VectorKind || c.length > 0 && c.length <= math.MaxUint32,
		"a vector type has an impossible length")
	if !isSound || !v.require(!strings.Contains(c.name, "\x00"), "a type's name has a null character") {
		return typeSeen
	}
	if c.scalable || c.kind == TargetKind && (c.name == "aarch64.svcount" || c.name == "riscv.vector.tuple") {
		state |= typeScalable
	}
	if c.kind == TargetKind {
		state |= typeNotGlobal
	}
	return state
}

func (v *verifier) canContain(kind TypeKind, position int, elem Type) bool {
	switch kind {
	case VectorKind:
		return elem.IsInt() || elem.IsFloat() || elem.IsPointer()
	case ArrayKind:
		return isValueType(elem) && elem != Token && elem != X86AMX
	case StructKind:
		return isValueType(elem) && elem != Token
	case FunctionKind:
		if position == 0 {
			return isValueType(elem) || elem == Void
		}
		return v.hasValues(elem) || elem == MetadataType
	}
	return true
}

// hasValues reports whether an instruction can compute a value of t.
func (v *verifier) hasValues(t Type) bool { return isValueType(t) && !v.m.TypeRef(t).IsOpaque() }

func isValueType(t Type) bool { return t != Void && t != Label && t != MetadataType && !t.IsFunction() }

func (v *verifier) scalar(t Type) Type {
	_, elem := v.m.Lanes(t)
	return elem
}

func (v *verifier) isVector(t Type) bool { return v.scalar(t) != t }

// haveSameLanes reports whether two types are both scalars, or vectors of one length.
func (v *verifier) haveSameLanes(a, b Type) bool {
	x, _ := v.m.Lanes(a)
	y, _ := v.m.Lanes(b)
	return x == y && (x == 0 || v.isScalable(a) == v.isScalable(b))
}

func (v *verifier) isInDomain(t Type, domain Domain) bool {
	switch elem := v.scalar(t); domain {
	case IntegerDomain:
		return elem.IsInt()
	case FloatDomain:
		return elem.IsFloat()
	case PointerDomain:
		return elem.IsPointer()
	}
	return true
}

// holdsOnlyFloats reports whether fast-math flags and nofpclass mean something for a type.
func (v *verifier) holdsOnlyFloats(t Type) bool {
	ref := v.m.TypeRef(t)
	if fields := ref.Types(); ref.Kind() == StructKind {
		return !ref.IsNamed() && len(fields) > 0 && v.scalar(fields[0]).IsFloat() &&
			!slices.ContainsFunc(fields, func(field Type) bool { return field != fields[0] })
	}
	for ref.Kind() == ArrayKind {
		ref = ref.Element(0)
	}
	return v.scalar(ref.Type).IsFloat()
}

// primitiveBits returns the width of a number or a vector of numbers, and 0 for any other type.
func (v *verifier) primitiveBits(t Type) int64 {
	switch t {
	case X86MMX:
		return 64
	case X86AMX:
		return 8192
	}
	lanes, elem := v.m.Lanes(t)
	return max(lanes, 1) * elem.Bits()
}
