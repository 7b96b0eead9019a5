package sema

import (
	"cmp"
	"container/heap"
	"slices"

	"minicc/ast"
	"minicc/types"
)

// An initializer is read as a log of writes, in which a later one hides what
// it overlaps. A write without a value only hides. This file turns such a log
// into sorted ranges that do not overlap. It never expands a repeat, so the
// work follows the length of the text and not the size of the object.

// patch is the write that a range designator makes: the same writes to each of
// several elements. What they do not cover shows through.
type patch struct{ ast.Repeat }

// rangeCutter cuts and merges ranges.
type rangeCutter struct {
	c        *Checker
	setup    []ast.Expr
	held     map[ast.Expr]*ast.Object
	lostBits bool // a scalar was dropped because only part of it was wanted
}

func shiftRanges(ranges []ast.Range, by int64) {
	for i := range ranges {
		ranges[i].Offset += by
	}
}

// flatten resolves a log of writes. It may reuse the log's memory.
func (k *rangeCutter) flatten(log []ast.Range) []ast.Range {
	if slices.ContainsFunc(log, func(w ast.Range) bool { _, ok := w.Value.(*patch); return ok }) {
		log = k.applyPatches(log)
	}
	ordered := true
	for i := 1; i < len(log) && ordered; i++ {
		ordered = log[i].Offset >= log[i-1].End()
	}
	if !ordered {
		return k.sweep(log)
	}
	return slices.DeleteFunc(log, func(w ast.Range) bool { return w.Value == nil || w.Width == 0 })
}

// applyPatches replaces each patch with writes that hide all that they overlap.
func (k *rangeCutter) applyPatches(log []ast.Range) []ast.Range {
	var done []ast.Range
	var reached int64
	for _, w := range log {
		if p, ok := w.Value.(*patch); ok {
			var beneath []ast.Range
			if w.Offset < reached && !p.hidesAll() {
				beneath = k.sweep(slices.DeleteFunc(slices.Clone(done), func(r ast.Range) bool {
					return r.End() <= w.Offset || r.Offset >= w.End()
				}))
			}
			done = k.overlay(append(done, ast.Range{Offset: w.Offset, Width: w.Width}), beneath, w.Offset, p)
		} else {
			done = append(done, w)
		}
		reached = max(reached, w.End())
	}
	return done
}

func (p *patch) hidesAll() bool {
	if len(p.Ranges) == 0 {
		return false
	}
	_, isPatch := p.Ranges[0].Value.(*patch)
	return !isPatch && p.Ranges[0].Width == p.Stride
}

// overlay applies a patch at start to the flat ranges beneath it, once for each run of elements that are alike.
func (k *rangeCutter) overlay(out, beneath []ast.Range, start int64, p *patch) []ast.Range {
	for at, end := start, start+p.Count*p.Stride; at < end; {
		for len(beneath) > 0 && beneath[0].End() <= at {
			beneath = beneath[1:]
		}
		alike := end
		if len(beneath) > 0 && beneath[0].Offset > at {
			alike = min(end, beneath[0].Offset)
		} else if len(beneath) > 0 {
			alike = at
			if repeat, ok := beneath[0].Value.(*ast.Repeat); ok && repeat.Stride == p.Stride {
				alike = min(end, beneath[0].End())
			}
		}
		count := max((alike-at)/p.Stride, 1)
		var element []ast.Range
		for i := 0; i < len(beneath) && beneath[i].Offset < at+p.Stride; i++ {
			element = k.clip(element, beneath[i], at, at+p.Stride)
		}
		shiftRanges(element, -at)
		out = appendRepeat(out, at, ast.Repeat{Node: p.Node, Count: count, Stride: p.Stride, Ranges: k.flatten(append(element, p.Ranges...))})
		at += count * p.Stride
	}
	return out
}

func appendRepeat(out []ast.Range, at int64, repeat ast.Repeat) []ast.Range {
	switch {
	case repeat.Count <= 0 || len(repeat.Ranges) == 0:
		return out
	case repeat.Count == 1:
		out = append(out, repeat.Ranges...)
		shiftRanges(out[len(out)-len(repeat.Ranges):], at)
		return out
	}
	return append(out, ast.Range{Offset: at, Width: repeat.Count * repeat.Stride, Value: &repeat})
}

// latestFirst is a heap of indexes into a log.
type latestFirst []int

func (h latestFirst) Len() int           { return len(h) }
func (h latestFirst) Less(i, j int) bool { return h[i] > h[j] }
func (h latestFirst) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *latestFirst) Push(x any)        { *h = append(*h, x.(int)) }
func (h *latestFirst) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}

// sweep walks along the object, taking at each place the latest write that covers it.
func (k *rangeCutter) sweep(log []ast.Range) (out []ast.Range) {
	waiting := make([]int, len(log))
	for i := range waiting {
		waiting[i] = i
	}
	slices.SortFunc(waiting, func(a, b int) int { return cmp.Compare(log[a].Offset, log[b].Offset) })
	var covering latestFirst
	var at int64
	admit := func() {
		heap.Push(&covering, waiting[0])
		waiting = waiting[1:]
	}
	for len(waiting)+len(covering) > 0 {
		if len(covering) == 0 {
			at = log[waiting[0]].Offset
		}
		for len(waiting) > 0 && log[waiting[0]].Offset <= at {
			admit()
		}
		top := covering[0]
		end := log[top].End()
		if end <= at {
			heap.Pop(&covering)
			continue
		}
		for len(waiting) > 0 && log[waiting[0]].Offset < end {
			if waiting[0] > top && log[waiting[0]].Width > 0 {
				end = log[waiting[0]].Offset
			} else {
				admit()
			}
		}
		out, at = k.clip(out, log[top], at, end), end
	}
	return out
}

// clip appends the part of r that lies between two offsets.
func (k *rangeCutter) clip(out []ast.Range, r ast.Range, from, to int64) []ast.Range {
	from, to = max(from, r.Offset), min(to, r.End())
	switch {
	case r.Value == nil || from >= to:
		return out
	case to-from == r.Width:
		return append(out, r)
	}
	switch v := r.Value.(type) {
	case *ast.Repeat:
		return k.clipRepeat(out, r.Offset, v, from, to)
	case *ast.Data:
		if unit := v.T.Size * 8; (from-r.Offset)%unit == 0 && (to-r.Offset)%unit == 0 {
			part := &ast.Data{Node: v.Node, Bytes: slices.Clip(v.Bytes[(from-r.Offset)/8 : (to-r.Offset)/8])}
			return append(out, ast.Range{Offset: from, Width: to - from, Value: part})
		}
	default:
		if t := v.Type(); !t.IsScalar() || t.Kind == types.Complex {
			return k.clipValue(out, r, from, to)
		}
	}
	k.lostBits = true
	return out
}

func (k *rangeCutter) clipRepeat(out []ast.Range, start int64, repeat *ast.Repeat, from, to int64) []ast.Range {
	for from < to {
		at := from - (from-start)%repeat.Stride
		if whole := (to - from) / repeat.Stride; at == from && whole > 0 {
			out = appendRepeat(out, at, ast.Repeat{Node: repeat.Node, Count: whole, Stride: repeat.Stride, Ranges: repeat.Ranges})
			from += whole * repeat.Stride
			continue
		}
		for _, r := range repeat.Ranges {
			r.Offset += at
			out = k.clip(out, r, from, to)
		}
		from = at + repeat.Stride
	}
	return out
}

// clipValue takes part of an aggregate that is computed at run time: whole bytes, and odd bits at either end.
func (k *rangeCutter) clipValue(out []ast.Range, r ast.Range, from, to int64) []ast.Range {
	c, pos := k.c, r.Value.Pos()
	byteType, holder := c.types.Basic(types.UnsignedChar), k.hold(r.Value)
	for from < to {
		width := (to - from) &^ 7
		part := &types.Field{Offset: (from - r.Offset) / 8, Type: c.types.ArrayOf(byteType, width/8)}
		if from%8 != 0 || width == 0 {
			width = min(to-from, 8-from%8)
			part.Type, part.IsBitField, part.Unit, part.Shift, part.Width = byteType, true, 1, int32(from%8), int32(width)
		}
		value := &ast.Load{Node: node(part.Type, pos), X: c.member(c.ref(holder, pos), part, pos)}
		out = append(out, ast.Range{Offset: from, Width: width, Value: value})
		from += width
	}
	return out
}

// hold returns a temporary that is given a value once, before any range is stored.
func (k *rangeCutter) hold(value ast.Expr) *ast.Object {
	if k.held == nil {
		k.held = map[ast.Expr]*ast.Object{}
	}
	if k.held[value] == nil {
		temporary := k.c.temporary(value)
		k.setup, k.held[value] = append(k.setup, temporary), temporary.Object
	}
	return k.held[value]
}
