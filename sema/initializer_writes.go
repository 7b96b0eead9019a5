package sema

import (
	"slices"

	"minicc/ast"
	"minicc/constant"
	"minicc/diag"
	"minicc/source"
	"minicc/types"
)

// maxRepeatedValues bounds what the ranges of a static initializer may expand to, since LLVM has no way to abbreviate them.
const maxRepeatedValues = 1 << 25

// writer keeps the log of an initializer's writes.
type writer struct {
	rangeCutter
	pos          source.Pos
	log          []ast.Range
	reached      int64 // the end of the highest write
	size         int64 // in bytes, if a flexible array member has been extended
	repeating    int   // how many range designators are open
	run          *ast.Data
	mustBeStatic bool
	exact        bool // conversions must keep the value, as for constexpr

	unions unionChoices
}

// overwrites reports whether a write at offset may land on an earlier one.
func (w *writer) overwrites(offset int64) bool { return offset < w.reached || w.repeating > 0 }

func (w *writer) append(r ast.Range) {
	w.log, w.reached, w.run = append(w.log, r), max(w.reached, r.End()), nil
	if w.unions.members != nil {
		w.unions.noteWrite(r)
	}
}

// clear makes a subobject zero again.
func (w *writer) clear(s slot) {
	if w.overwrites(s.offset) {
		w.append(ast.Range{Offset: s.offset, Width: s.width})
	}
}

// putValue converts a value to the type of a subobject, and writes it there.
func (w *writer) putValue(s slot, e ast.Expr) {
	value := w.c.convertAsAssigned(e, s.typ, initializing)
	if isBad(value) {
		return
	}
	if w.exact {
		w.c.checkExact(w.c.rvalue(e), value, s.width)
	}
	if s.typ.IsAtomic() && s.typ.Size != value.Type().Size {
		w.clear(s)
		s.width = value.Type().Size * 8
	}
	w.c.liberties = liberties{}
	if w.put(ast.Range{Offset: s.offset, Width: s.width, Value: value}); w.mustBeStatic && w.c.liberties.comma {
		w.c.Extension(diag.GNUFoldingConstant, e.Pos(), "a comma operator in a constant expression")
	}
}

// put logs a write, as static data if the value is known.
func (w *writer) put(r ast.Range) {
	var static ast.Expr
	if data, ok := r.Value.(*ast.Data); ok {
		static = data
	} else if known := (ast.Range{Offset: r.Offset, Width: r.Width, Value: w.known(r.Value)}); known.Value != nil {
		if known.IsStatic() {
			static = known.Value
		}
	}
	switch v := static.(type) {
	case nil:
		w.putComputed(r)
	case *ast.Constant:
		r.Value = v
		w.putNumber(r, v)
	case *ast.InitList:
		w.clear(slot{offset: r.Offset, width: r.Width})
		for _, part := range v.Ranges {
			part.Offset += r.Offset
			w.append(part)
		}
	default:
		r.Value = static
		w.append(r)
	}
}

func (w *writer) known(e ast.Expr) ast.Expr {
	if w.mustBeStatic {
		return w.c.translatedValue(e)
	}
	return w.c.staticValue(e)
}

func (w *writer) putComputed(r ast.Range) {
	pos := r.Value.Pos()
	switch {
	case w.exact:
		w.c.Diag.Errorf(pos, "constexpr variable must be initialized by a constant expression")
		return
	case w.mustBeStatic:
		w.c.Diag.Errorf(pos, "initializer element is not a compile-time constant")
		return
	case w.repeating > 0 || r.Width == 0:
		r.Value = w.c.rvalue(w.c.ref(w.hold(r.Value), pos))
	}
	w.append(r)
}

// putNumber packs a number together with those of its type just before it, so that a table costs its bytes and no more.
func (w *writer) putNumber(r ast.Range, k *ast.Constant) {
	const shortestRun = 4
	if n := len(w.log); n > 0 && w.log[n-1].End() == r.Offset && k.T.IsReal() && !r.IsBitField() {
		if w.run == nil && w.repeating == 0 && n >= shortestRun {
			w.beginRun(w.log[n-shortestRun:], k)
		}
		if w.run != nil && w.run.T.Canonical == k.T.Canonical {
			w.extendRun(k.Value, r.Width)
			return
		}
	}
	if k.Value.IsZero() {
		w.clear(slot{offset: r.Offset, width: r.Width})
	} else {
		w.append(r)
	}
}

func (w *writer) extendRun(v constant.Value, width int64) {
	bytes, last := w.run.Bytes, &w.log[len(w.log)-1]
	if cap(bytes)-len(bytes) < 16 {
		bytes = slices.Grow(bytes, len(bytes)) // append's smaller steps would copy a long table many times
	}
	w.run.Bytes = v.AppendBytes(bytes, int(width/8))
	last.Width += width
	w.reached = max(w.reached, last.End())
}

// beginRun turns the last writes into Data, if they are adjacent numbers of k's type.
func (w *writer) beginRun(last []ast.Range, k *ast.Constant) {
	for i := range last {
		number, ok := last[i].Value.(*ast.Constant)
		if !ok || number.T.Canonical != k.T.Canonical || last[i].IsBitField() || i > 0 && last[i].Offset != last[i-1].End() {
			return
		}
	}
	run := &ast.Data{Node: k.Node}
	for _, r := range last {
		run.Bytes = r.Value.(*ast.Constant).Value.AppendBytes(run.Bytes, int(k.T.Size))
	}
	w.log = w.log[:len(w.log)-len(last)]
	w.append(ast.Range{Offset: last[0].Offset, Width: int64(len(run.Bytes)) * 8, Value: run})
	w.run = run
}

// putBytes writes the first bytes of a string.
func (w *writer) putBytes(offset int64, data *ast.Data, size int64) {
	if slices.ContainsFunc(data.Bytes[:size], func(b byte) bool { return b != 0 }) {
		w.append(ast.Range{Offset: offset, Width: size * 8, Value: &ast.Data{Node: data.Node, Bytes: data.Bytes[:size:size]}})
	}
}

func (w *writer) beginRepeat(braces int, last slot, count int64) openRepeat {
	w.repeating++
	w.run = nil
	return openRepeat{braces: braces, firstWrite: len(w.log), last: last, count: count}
}

// endRepeat turns the writes to a range's last element into a repeat for all of them.
func (w *writer) endRepeat(r openRepeat) {
	w.repeating--
	writes := w.layer(slices.Clone(w.log[r.firstWrite:]))
	w.log = w.log[:r.firstWrite]
	shiftRanges(writes, -r.last.offset)
	stride := r.last.width
	w.append(ast.Range{
		Offset: r.last.offset - (r.count-1)*stride,
		Width:  r.count * stride,
		Value:  &ast.Repeat{Node: node(r.last.typ, w.pos), Count: r.count, Stride: stride, Ranges: writes},
	})
}

func (w *writer) finish(t *types.Type) *ast.InitList {
	ranges := w.c.nodes.ranges.Clone(w.flatten(w.log))
	return &ast.InitList{Node: node(t, w.pos), Size: max(t.Size, w.size), Setup: w.setup, Ranges: ranges}
}

// repeatedValues counts the values that repeats expand to, up to just past the limit.
func repeatedValues(ranges []ast.Range) (count int64) {
	for _, r := range ranges {
		if repeat, ok := r.Value.(*ast.Repeat); ok {
			each := repeatedValues(repeat.Ranges)
			for _, inner := range repeat.Ranges {
				if data, ok := inner.Value.(*ast.Data); ok {
					each += int64(len(data.Bytes)) / data.T.Size
				} else if _, nested := inner.Value.(*ast.Repeat); !nested {
					each++
				}
			}
			count += min(each, maxRepeatedValues+1) * min(repeat.Count, maxRepeatedValues+1)
			count = min(count, maxRepeatedValues+1)
		}
	}
	return count
}
