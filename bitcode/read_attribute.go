package bitcode

import (
	"math"
	"slices"
	"strings"

	"minicc/ir"
)

// An attributeGroup is a set, with the place that it has in any list.
type attributeGroup struct {
	place ir.Place
	set   ir.AttributeSet
}

func (r *reader) readAttributeGroup() {
	r.expectCode(attributeGroupCode)
	id, index := r.next(), r.next()
	place := ir.FunctionPlace
	if index != functionIndex {
		place = ir.ResultPlace + ir.Place(r.within(index, math.MaxInt32-1, "parameter"))
	}
	var attributes []ir.Attribute
	for r.more() {
		attributes = append(attributes, r.attribute())
	}
	r.groups[id] = attributeGroup{place, r.module.AttributeSet(attributes...)}
}

func (r *reader) readAttributeList() {
	r.expectCode(attributeListCode)
	var sets []ir.AttributeSet
	for _, id := range r.takeAll() {
		group, found := r.groups[id]
		if !found {
			r.fail("attribute group %d is not defined", id)
		}
		if missing := int(group.place) + 1 - len(sets); missing > 0 {
			r.spend(missing)
			sets = append(sets, make([]ir.AttributeSet, missing)...)
		}
		if sets[group.place] != 0 {
			r.fail("an attribute list has two groups for one place")
		}
		sets[group.place] = group.set
	}
	r.lists = append(r.lists, r.module.AttributeList(sets...))
}

func (r *reader) terminatedText() string {
	length := slices.Index(r.rest, 0)
	if length < 0 {
		r.failShort()
	}
	return r.textOf(r.take(uint64(length + 1))[:length])
}

func (r *reader) attribute() ir.Attribute {
	form := r.next()
	switch form {
	case keyAttribute:
		return ir.StringAttribute(r.terminatedText(), "")
	case keyValueAttribute:
		return ir.StringAttribute(r.terminatedText(), r.terminatedText())
	}
	a := ir.Attribute{Kind: ir.AttributeKind(r.upTo(math.MaxUint8, "attribute"))}
	info := a.Kind.Info()
	if info.Sites == 0 {
		r.fail("attribute %d is not supported", a.Kind)
	}
	if form != attributeForms[info.Payload] {
		r.fail("attribute %q in form %d is not supported", a.Kind, form)
	}
	switch info.Payload {
	case ir.IntPayload:
		a.Int = r.next()
		if a.Kind == ir.Memory {
			a.Int = uint64(r.memoryEffects(a.Int))
		}
	case ir.TypePayload:
		a.Type = r.anyType()
	case ir.RangePayload:
		a.Type = r.intType(r.next())
		a.Bounds = r.appendRange(nil, a.Type)
	case ir.RangesPayload:
		count := r.next()
		if r.intType(r.next()) != ir.I64 {
			r.fail("the ranges of %q must have 64 bits", a.Kind)
		}
		for range count {
			a.Bounds = r.appendRange(a.Bounds, ir.I64)
		}
	}
	return a
}

func (r *reader) appendRange(bounds []ir.Value, t ir.Type) []ir.Value {
	m := r.module
	if t.Bits() <= 64 {
		return append(bounds, m.Int(t, unrotate(r.next())), m.Int(t, unrotate(r.next())))
	}
	counts := r.next()
	lower, upper := r.take(counts&math.MaxUint32), r.take(counts>>32)
	return append(bounds, m.BigInt(t, wideInteger(lower)), m.BigInt(t, wideInteger(upper)))
}

// memoryEffects gives a class of memory that the producer did not know what it says of all other memory.
func (r *reader) memoryEffects(encoded uint64) ir.MemoryEffects {
	version := r.within(encoded>>memoryVersionShift, 1, "version of memory effects")
	known, other := ir.MemoryLocations, ir.OtherMemory
	switch {
	case version == 0:
		known, other = ir.ErrnoMemory, ir.ErrnoMemory
	case strings.HasPrefix(r.producer, "LLVM21."):
		known = ir.TargetMemory0
	}
	const all = 1<<(2*ir.MemoryLocations) - 1
	stored := ir.MemoryEffects(r.within(encoded&(1<<memoryVersionShift-1), all, "set of memory effects"))
	effects := ir.Everywhere(stored.At(other))
	for location := range known {
		effects = effects.With(location, stored.At(location))
	}
	return effects
}
