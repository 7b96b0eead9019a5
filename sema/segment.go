package sema

import (
	"minicc/source"
	"minicc/target"
	"minicc/types"
)

// An object that is qualified __seg_fs or __seg_gs has an address that counts
// from that segment's base. Only a cast takes a pointer from one segment to another.

// isInOneSegment reports whether t can have these qualifiers as well, and if not says why.
func (c *Checker) isInOneSegment(t *types.Type, qualifiers types.Qualifiers, pos source.Pos) bool {
	switch {
	case c.Target.Arch != target.X86_64:
		c.Diag.Errorf(pos, "'%s' is not supported on this target", qualifiers&types.Segments)
	case (t.Qualifiers|qualifiers)&types.Segments == types.Segments:
		c.Diag.Errorf(pos, "multiple address spaces specified for type")
	case t.Kind == types.Function:
		c.Diag.Errorf(pos, "function type may not be qualified with an address space")
	default:
		return true
	}
	return false
}

// outsideSegments returns the type of something that is on the stack, or is part of something else.
func (c *Checker) outsideSegments(t *types.Type, what string, pos source.Pos) *types.Type {
	if t.Qualifiers&types.Segments != 0 {
		return c.typeErrorf(pos, "%s may not be qualified with an address space", what)
	}
	return t
}

// crossesSegments reports whether two types are pointers into different segments.
func crossesSegments(a, b *types.Type) bool {
	return a.Kind == types.Pointer && b.Kind == types.Pointer &&
		(a.Elem.Qualifiers^b.Elem.Qualifiers)&types.Segments != 0
}

// segmentOf returns the qualifier that an address_space attribute stands for.
func (c *Checker) segmentOf(a *Attribute) types.Qualifiers {
	switch a.number {
	case 0:
	case 256:
		return types.SegmentGS
	case 257:
		return types.SegmentFS
	default:
		c.Diag.Errorf(a.pos, "address space %d is not supported", a.number)
	}
	return 0
}

// TakeSegments returns what some attributes after a * add to its qualifiers. They are not looked at again.
func (c *Checker) TakeSegments(list []Attribute) (qualifiers types.Qualifiers) {
	for i := range list {
		if list[i].kind == addressSpaceAttribute {
			qualifiers |= c.segmentOf(&list[i])
			list[i].kind = hintAttribute
		}
	}
	return qualifiers
}

// inAddressSpace applies an attribute to the type that the specifiers name, if it is one of them.
func (c *Checker) inAddressSpace(t *types.Type, d *Declarator, a *Attribute) *types.Type {
	for i := range d.Attributes {
		if a == &d.Attributes[i] && len(c.derivations) > d.first {
			return c.typeErrorf(a.pos, "'address_space' attribute is only supported where a qualifier can stand")
		}
	}
	return c.qualify(t, c.segmentOf(a), a.pos)
}
