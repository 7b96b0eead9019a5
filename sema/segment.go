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
	return a.Kind == types.Pointer && b.Kind == types.Pointer && (a.Elem.Qualifiers^b.Elem.Qualifiers)&types.Segments != 0
}
