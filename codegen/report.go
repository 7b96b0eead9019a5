package codegen

import (
	"encoding/hex"
	"hash/fnv"
	"math/bits"
	"strings"

	"minicc/ir"
	"minicc/sanitize"
	"minicc/source"
	"minicc/types"
)

// This file tells of a failed check. Each handler of libclang_rt.ubsan takes a record that
// starts with a place in the C, and then the values at fault. Later versions have only added
// to the ends of these records, so the newest layout serves all.

// report is what a handler is told.
type report struct {
	handler string // without its prefix
	pos     source.Pos
	fields  []reportField
	values  []typedValue
	record  *symbol // made when first needed. The handler marks it, so that a place is reported once.
}

// reportField is a type, a place or else a number.
type reportField struct {
	typ     *types.Type
	isPlace bool
	pos     source.Pos
	number  ir.Value
}

type typedValue struct {
	value ir.Value
	typ   *types.Type // nil for an address or a word
}

func newReport(handler string, pos source.Pos, described ...*types.Type) *report {
	r := &report{handler: handler, pos: pos}
	for _, t := range described {
		r.fields = append(r.fields, reportField{typ: t})
	}
	return r
}

func (r *report) withNumber(number ir.Value) *report {
	r.fields = append(r.fields, reportField{number: number})
	return r
}

func (r *report) withPlace(pos source.Pos) *report {
	r.fields = append(r.fields, reportField{isPlace: true, pos: pos})
	return r
}

func (r *report) withValue(v ir.Value, t *types.Type) *report {
	r.values = append(r.values, typedValue{v, t})
	return r
}

// isPrintable reports whether the library can read all the values.
func (r *report) isPrintable() bool {
	for _, v := range r.values {
		if v.typ != nil && v.typ.Bits > 128 {
			return false
		}
	}
	return true
}

// guard makes a report unless a condition holds. It does nothing if no check asks.
func (g *emitter) guard(check sanitize.Set, holds ir.Value, r *report) {
	if truth, known := holds.SmallInt(); check == 0 || known && truth != 0 || !g.b.Reachable() {
		return
	}
	failed, passed := g.newBlock(nameCheckFailed), g.newBlock(nameCheckPassed)
	if _, known := holds.SmallInt(); !known && g.options.Optimize > 0 {
		holds = g.overloaded("llvm.expect", ir.I1, holds, ir.Bool(true))
	}
	g.b.BranchIf(holds, passed, failed)
	g.b.Place(failed)
	g.fail(check, r)
	g.b.Enter(passed) // even after a certain failure, since an expression may be half done
}

func (g *emitter) fail(check sanitize.Set, r *report) {
	g.locate(r.pos)
	options := &g.options.Checks
	if check&^(options.Traps|sanitize.Trapv) == 0 || !r.isPrintable() {
		g.callHelper("llvm.trap", ir.Void)
		g.b.Unreachable()
		return
	}
	if r.record == nil {
		r.record = g.recordOfReport(r)
	}
	args := []ir.Value{g.pointerTo(r.record)}
	for _, v := range r.values {
		args = append(args, g.asWord(v))
	}
	name, isFatal := "__ubsan_handle_"+r.handler, options.Fatal.Has(check)
	if isFatal && check != sanitize.Unreachable {
		name += "_abort"
	}
	g.callHelper(name, ir.Void, args...)
	if isFatal {
		g.b.Unreachable()
	}
}

// asWord returns a value as a handler takes it: its bits if they fit, and otherwise its address.
func (g *emitter) asWord(v typedValue) ir.Value {
	value, t := v.value, v.typ
	switch {
	case value.Type == ir.Ptr:
		return g.b.Cast(ir.PtrToInt, value, ir.I64)
	case t == nil:
		return g.resize(value, ir.I64, false)
	case t.IsInteger():
		value = g.resize(value, ir.Int(describedWidth(t)), t.Signed)
	case t.Bits < 32:
		value = g.convert(value, t, g.Types.Basic(types.Float))
	}
	if width := describedWidth(t); width <= 64 {
		return g.resize(g.b.Cast(ir.BitCast, value, ir.Int(width)), ir.I64, false)
	}
	p := g.scratch(16, 16)
	g.b.Store(value, p.base, p.access())
	return g.b.Cast(ir.PtrToInt, p.base, ir.I64)
}

// describedWidth returns the bits that the library is told a number has. It reads only the usual ones.
func describedWidth(t *types.Type) int64 {
	if t.IsFloat() {
		return max(t.Size*8, 32)
	}
	return 1 << bits.Len64(uint64(t.Size*8-1))
}

func (g *emitter) recordOfReport(r *report) *symbol {
	fields := []ir.Value{g.placeInRecord(r.pos)}
	for _, field := range r.fields {
		switch {
		case field.typ != nil:
			fields = append(fields, g.pointerTo(g.typeDescriptor(field.typ)))
		case field.isPlace:
			fields = append(fields, g.placeInRecord(field.pos))
		default:
			fields = append(fields, field.number)
		}
	}
	record := g.module.Record(false, fields...)
	s := g.privateConstant(func(*emitter) ir.Value { return record }, g.target.Pointer.Align)
	s.Constant, s.UnnamedAddr = false, false
	if g.options.SanitizeAddress && g.options.BackendVersion != 14 {
		s.Sanitizer = ir.NoAddressSanitizer
	}
	return s
}

func (g *emitter) placeInRecord(pos source.Pos) ir.Value {
	p, file := g.Files.Position(g.Files.OutsideMacros(pos)), ir.Zero(ir.Ptr)
	if p.IsValid() {
		file = g.pointerTo(g.sharedBytes([]byte(p.Filename)))
	}
	return g.module.Record(false, file, g.b.Int(ir.I32, int64(p.Line)), g.b.Int(ir.I32, int64(p.Column)))
}

// typeDescriptor returns 16 bits each for the class of a type and its width, and then its name.
func (g *emitter) typeDescriptor(t *types.Type) *symbol {
	class, width := int64(-1), int64(0)
	switch {
	case t.IsInteger():
		class, width = 0, int64(bits.TrailingZeros64(uint64(describedWidth(t))))<<1
		if t.Signed {
			width |= 1
		}
	case t.IsFloat():
		class, width = 1, describedWidth(t)
	}
	name := t.Quoted()
	if t.Traits&types.NonNull != 0 && t.Typedef == nil && strings.HasSuffix(name, "*'") {
		name = strings.TrimSuffix(name, "'") + " _Nonnull'"
	}
	return g.sharedBytes(append([]byte{byte(class), byte(class >> 8), byte(width), byte(width >> 8)}, name...))
}

// sharedBytes returns the unit's one copy of some bytes and a zero. Its name does not depend on who asks first.
func (g *emitter) sharedBytes(data []byte) *symbol {
	hash := fnv.New128a()
	hash.Write(data)
	return g.madeUp(".check."+hex.EncodeToString(hash.Sum(nil)), ir.Private, func(g *emitter, s *symbol) {
		s.Init = g.module.Bytes(append(data, 0))
		s.Type, s.Align = s.Init.Type, 2
		s.Constant, s.UnnamedAddr = true, true
		g.declare(s)
	})
}
