package sema

// This file holds the rules that a flag can make stricter.

import (
	"minicc/dialect"
	"minicc/source"
	"minicc/types"
)

// mayBeFlexible reports whether a member of type t, if it ends a structure, may run on past its end.
func (c *Checker) mayBeFlexible(t *types.Type) bool {
	if t.Kind != types.Array || t.Incomplete {
		return true
	}
	switch c.Dialect.FlexibleArrays {
	case dialect.FlexibleUpToOne:
		return t.Length <= 1
	case dialect.FlexibleIfEmpty:
		return t.Length == 0
	}
	return c.Dialect.FlexibleArrays == dialect.FlexibleAtAnyLength
}

// convertsVector reports whether one vector type becomes another without a cast.
// The headers of intrinsics are written for the default.
func (c *Checker) convertsVector(from, to *types.Type, pos source.Pos) bool {
	switch rule := c.Dialect.VectorConversions; {
	case from.Size != to.Size, areUnlikeExtended(from, to):
		return false
	case rule == dialect.ConvertAllVectors, from.Elem.Canonical == to.Elem.Canonical:
		return true
	case rule == dialect.ConvertIntegerVectors && from.Elem.IsInteger() && to.Elem.IsInteger():
		return true
	}
	return c.Files.InSystemHeader(pos) || c.Files.InSystemMacro(pos)
}
