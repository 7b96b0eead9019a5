package sema

import (
	"slices"

	"minicc/ast"
	"minicc/types"
)

// This file tracks which member of each union an initializer has chosen.

type unionPlace struct {
	tag    *types.Tag
	offset int64
}

type activeMember struct {
	index  int64
	writes int // how long the log was when it was chosen
}

// rangedMember is the member that a range designator chose in each of its unions.
type rangedMember struct {
	last   unionPlace
	member int64
	spans  []openRepeat
}

// activate notes which member of a union is being initialized. Another than before starts the union afresh.
func (in *Initializer) activate(union slot, member int64) {
	place := unionPlace{union.typ.Tag, union.offset}
	previous, known := in.members[place]
	for i := len(in.rangedMembers) - 1; i >= 0 && !known; i-- {
		previous.index, previous.writes, known = in.rangedMembers[i].member, len(in.log), in.rangedMembers[i].covers(place)
	}
	if known && previous.index != member && !in.wasReplaced(union, previous.writes) {
		in.clear(union)
	}
	if in.members == nil {
		in.members = map[unionPlace]activeMember{}
	}
	if in.members[place] = (activeMember{member, len(in.log)}); len(in.repeats) > 0 {
		in.rangedMembers = append(in.rangedMembers, rangedMember{place, member, slices.Clone(in.repeats)})
	}
}

// wasReplaced reports whether a write since some point of the log has given a union a whole new value.
func (in *Initializer) wasReplaced(union slot, since int) bool {
	return slices.ContainsFunc(in.log[min(since+1, len(in.log)):], func(w ast.Range) bool {
		return w.Offset <= union.offset && w.End() >= union.offset+union.width && (w.Value == nil || w.Value.Type().IsAggregate())
	})
}

func (m *rangedMember) covers(place unionPlace) bool {
	distance := m.last.offset - place.offset
	for _, span := range m.spans {
		if distance > 0 {
			distance -= min(distance/span.last.width, span.count-1) * span.last.width
		}
	}
	return place.tag == m.last.tag && distance == 0
}
