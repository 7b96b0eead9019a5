package codegen

import (
	"slices"

	"minicc/ast"
	"minicc/constant"
	"minicc/ir"
	"minicc/types"
)

// This file turns static data into LLVM constants. An aggregate is a packed
// structure of its ranges, with the gaps between them spelled out as zeros.

// number returns a constant as an operand.
func (g *emitter) number(v constant.Value, t *types.Type) ir.Value {
	switch vt := g.valueType(t); {
	case v.IsZero():
		return ir.Zero(vt)
	case vt.IsInt() && t.Bits <= 64:
		return g.b.Int(vt, v.Int64())
	default:
		return g.b.Constant(vt, staticNumber(v, t, vt))
	}
}

func staticNumber(v constant.Value, t *types.Type, as ir.Type) *ir.Number {
	n := &ir.Number{Type: as, Low: v.Uint64(), High: v.High()}
	if t.IsInteger() && t.Bits > 64 {
		n.Big = t.IntFormat().Big(v)
	}
	return n
}

// staticData returns the image of a value in memory, which takes size bytes unless it is a list that says otherwise.
func (g *emitter) staticData(e ast.Expr, size int64) ir.Constant {
	switch e := e.(type) {
	case *ast.InitList:
		data := g.staticRanges(e.Ranges, e.Size)
		if record, ok := data.(*ir.Record); ok && e.T.Kind == types.Array && len(record.Fields) > 0 && allHaveType(record.Fields, g.memoryType(e.T.Elem)) {
			return &ir.List{Elems: record.Fields}
		}
		return data
	case *ast.Repeat:
		return &ir.Repeat{Count: e.Count, Elem: g.staticRanges(e.Ranges, e.Stride/8)}
	case *ast.Data:
		return g.staticBytes(e.Bytes, e.T)
	case *ast.Constant:
		if e.T.IsBitPrecise() && size > 8 {
			return g.staticBytes(e.Value.AppendBytes(nil, int(size)), g.Types.Char)
		}
		return staticNumber(e.Value, e.T, g.memoryType(e.T))
	}
	return g.staticScalar(e)
}

// allHaveType reports whether each of a list is a number or an address of type t.
func allHaveType(list []ir.Constant, t ir.Type) bool {
	return !slices.ContainsFunc(list, func(c ir.Constant) bool {
		number, isNumber := c.(*ir.Number)
		address, isAddress := c.(*ir.GlobalAddress)
		return !(isNumber && number.Type == t || isAddress && address.Type == t)
	})
}

func (g *emitter) staticBytes(bytes []byte, elem *types.Type) ir.Constant {
	if elem.IsInteger() && elem.Size > 8 {
		elem = g.Types.Char
	}
	return &ir.Data{Elem: g.memoryType(elem), ElemSize: int(elem.Size), Bytes: bytes}
}

// staticScalar returns an address that the linker knows.
func (g *emitter) staticScalar(e ast.Expr) ir.Constant {
	t := g.valueType(e.Type())
	switch e := e.(type) {
	case *ast.StaticAddress:
		return &ir.GlobalAddress{Type: t, Global: g.mention(g.symbols[e.Object.Index]), Offset: e.Offset}
	case *ast.LabelAddress:
		address := &ir.BlockAddress{Type: t, Function: g.mention(g.bodyOf(e.Label.Function)), Label: e.Label.Index}
		if e.Base != nil {
			address.Base, address.IsDistance = e.Base.Index, true
		}
		return address
	}
	return &ir.GlobalAddress{Type: t, Global: g.mention(g.globalBlock(e.(*ast.BlockLiteral)))}
}

func (g *emitter) staticRanges(ranges []ast.Range, size int64) ir.Constant {
	fields := make([]ir.Constant, 0, len(ranges)+1)
	var end int64
	skipTo := func(offset int64) {
		if offset > end {
			fields = append(fields, &ir.Zeros{Type: g.module.Array(offset-end, ir.I8)})
		}
	}
	for len(ranges) > 0 {
		r := ranges[0]
		skipTo(r.Offset / 8)
		if r.IsBitField() {
			var bytes []byte
			bytes, ranges = packBitFields(ranges)
			fields, end = append(fields, g.staticBytes(bytes, g.Types.Char)), r.Offset/8+int64(len(bytes))
		} else {
			fields, end, ranges = append(fields, g.staticData(r.Value, r.Width/8)), r.End()/8, ranges[1:]
		}
	}
	if skipTo(size); len(fields) == 1 {
		return fields[0]
	}
	return &ir.Record{Fields: fields}
}

// packBitFields returns the bytes of the first bit-field and of those that share a byte with it, and the other ranges.
func packBitFields(ranges []ast.Range) (bytes []byte, rest []ast.Range) {
	start := ranges[0].Offset &^ 7
	for first := true; len(ranges) > 0 && (first || ranges[0].Offset < start+int64(len(bytes))*8); first, ranges = false, ranges[1:] {
		r := ranges[0]
		bytes = append(bytes, make([]byte, (r.End()-start+7)/8-int64(len(bytes)))...)
		value := r.Value.(*ast.Constant).Value.AppendBytes(nil, int(r.Width+7)/8)
		for bit := range r.Width {
			at := r.Offset - start + bit
			bytes[at/8] |= value[bit/8] >> (bit % 8) & 1 << (at % 8)
		}
	}
	return bytes, ranges
}
