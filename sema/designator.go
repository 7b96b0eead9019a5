package sema

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/dialect"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file moves an Initializer to the subobject that a designator names.

// designate returns the frame that a designator chooses within.
func (in *Initializer) designate(pos source.Pos) *frame {
	if !in.designating {
		in.c.Since(dialect.C99, pos, "a designator")
		in.list().Designator()
		in.leaveElided()
		in.top().whole = !hasChildren(in.top().typ)
	} else if s, ok := in.current(pos); ok {
		in.path = append(in.path, frame{slot: s})
	}
	in.designating = true
	return in.top()
}

// DesignateField handles .name.
func (in *Initializer) DesignateField(name token.Name, pos source.Pos) {
	f := in.designate(pos)
	if f.typ.Kind == types.Invalid {
		return
	}
	if !f.typ.IsRecord() {
		in.fail(pos, "field designator cannot initialize a non-struct, non-union type '%s'", f.typ)
		return
	}
	path := in.c.findMember(f.typ.Tag, name)
	if path == nil {
		text := in.c.Names.Text(name)
		message := "field designator '" + text + "' does not refer to any field in type '" + f.typ.String() + "'"
		in.c.reportMisspelt(in.fail, pos, message, text, in.c.memberNames(f.typ.Tag))
		return
	}
	f.next = int64(path[0].index)
	for _, step := range path[1:] {
		in.designate(pos).next = int64(step.index)
	}
}

// DesignateIndex handles [low], and [low ... high] if high is not nil.
func (in *Initializer) DesignateIndex(low, high ast.Expr, pos source.Pos) {
	f := in.designate(pos)
	first, ok := in.c.smallInteger(low)
	last := first
	if ok && high != nil {
		in.c.Extension(diag.GNUDesignator, pos, "a range designator")
		last, ok = in.c.smallInteger(high)
	}
	switch t := f.typ; {
	case !ok || t.Kind == types.Invalid:
		f.typ = in.c.types.Invalid
	case t.Kind != types.Array:
		in.fail(pos, "array designator cannot initialize non-array type '%s'", t)
	case first < 0:
		in.fail(pos, "array designator value '%d' is negative", first)
	case last < first:
		in.fail(pos, "array designator range [%d, %d] is empty", first, last)
	case t.Length >= 0 && last >= t.Length:
		in.fail(pos, "array designator index (%d) exceeds array bounds (%d)", last, t.Length)
	default:
		f.next = min(last, types.MaxSize)
		if element, _ := f.child(); first != last && element.width > 0 {
			in.repeats = append(in.repeats, in.beginRepeat(in.braces, element, last-first+1))
		}
	}
}
