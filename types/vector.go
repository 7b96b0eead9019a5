package types

import "slices"

// IsOneVector reports whether all of t can travel as one vector: it is one, or an aggregate that one fills.
// Other members of a union may lie over it, if the x86-64 psABI's merging of classes (3.2.3) leaves SSE and SSEUP.
func (t *Type) IsOneVector() bool {
	inner := t.Innermost()
	if inner.IsAtomic() || inner.Size != t.Size || !inner.IsRecord() {
		return inner.Kind == Vector && inner.Size == t.Size && inner.Elem.Size <= 8 && !inner.IsAtomic()
	}
	type oneVector struct{}
	return Remember(inner.Tag, oneVector{}, func() bool {
		fills := func(f Field) bool { return f.Type.Size == t.Size && f.Type.IsOneVector() }
		return slices.ContainsFunc(inner.Tag.Fields, fills) && inner.startsVector()
	})
}

// startsVector reports whether t is a vector itself, or has only floating values and ends within an eightbyte.
func (t *Type) startsVector() bool {
	switch {
	case t.Size == 0:
		return true
	case t.IsAtomic():
		return false
	case t.Kind == Array:
		return (t.Length == 1 || t.Size <= 8) && t.Elem.startsVector()
	case t.Kind == Vector:
		return t.Size >= 8 && t.Elem.Size <= 8 && (t.Length > 1 || t.Elem.IsInteger())
	case !t.IsRecord():
		return t.Component().IsFloat() && t.Size <= 8 || t.IsFloat() && t.Bits == 128
	}
	type startsVector struct{}
	return Remember(t.Tag, startsVector{}, func() bool {
		return !slices.ContainsFunc(t.Tag.Fields, func(f Field) bool {
			isPlaced := f.Offset == 0 || f.Offset%f.Type.Align == 0 && f.Offset+f.Type.Size <= 8 || f.Type.Size == 0
			return !f.IsPadding() && !(isPlaced && f.Type.startsVector())
		})
	})
}
