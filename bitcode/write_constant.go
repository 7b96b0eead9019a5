package bitcode

import (
	"encoding/binary"
	"math"
	"slices"

	"minicc/ir"
)

// A valueKey is a global or a constant. Assembly is a different constant for each type that it is called with.
type valueKey struct {
	ir.Value
	function ir.Type
}

func (w *writer) constantNumber(v ir.Value) uint64 { return w.values.numbers[valueKey{Value: v}] }

// collectConstant numbers a constant after those that it is made of.
func (w *writer) collectConstant(v ir.Value) {
	if w.values.has(valueKey{Value: v}) {
		return
	}
	ref := w.module.ValueRef(v)
	switch {
	case v.Class() == ir.GlobalClass:
		g, _ := ref.Global()
		w.fail("%q is not in the module", g.Name())
	case !ref.IsConstant():
		w.fail("a constant is needed, and a value of kind %q is given", ref.Kind())
	}
	for _, operand := range w.constantOperands(ref) {
		w.collectConstant(operand)
	}
	w.values.add(valueKey{Value: v})
}

// constantOperands returns the constants that the record of one refers to.
func (w *writer) constantOperands(v ir.ValueRef) []ir.Value {
	m, t := w.module, v.Type()
	switch {
	case v.Form() == ir.DataForm && !isDataElement(t.Element(0).Type):
		var elems []ir.Value
		for elem := range v.Elements() {
			elems = append(elems, elem.Value)
		}
		return elems
	case isScalableSplat(v):
		poison, insert := ir.Poison(t.Type), ir.Operation{Opcode: ir.InsertElement, Type: t.Type}
		first := m.Expression(insert, poison, v.Values()[0], ir.Zero(ir.I64))
		return []ir.Value{first, poison, ir.Zero(m.WithLanes(t.Type, ir.I32))}
	case isRepeat(v) && isDatum(m.ValueRef(v.Values()[0])):
		return nil
	}
	return v.Values()
}

func isRepeat(v ir.ValueRef) bool { return v.Form() == ir.SplatForm || v.Form() == ir.RepeatForm }

// isDatum reports whether a record of data can hold v.
func isDatum(v ir.ValueRef) bool {
	return isDataElement(v.Value.Type) && (v.Kind() == ir.IntegerValue || v.Kind() == ir.FloatValue)
}

// isScalableSplat reports whether v repeats a value in lanes that cannot be listed, and so is written as a shuffle.
func isScalableSplat(v ir.ValueRef) bool { return isRepeat(v) && v.Type().IsScalable() }

// writeConstants writes those from a number on.
func (w *writer) writeConstants(first uint64) {
	current := ir.Void
	writeTable(w, constantBlock, w.values.list[first:], func(_ int, key valueKey) {
		if key.Type != current {
			current = key.Type
			w.out.Record(setTypeCode, w.typeNumber(current))
		}
		v := w.module.ValueRef(key.Value)
		switch form := v.Form(); {
		case form == ir.AsmForm:
			w.writeInlineAsm(v, key.function)
		case isScalableSplat(v):
			w.writeExpression(ir.Operation{Opcode: ir.ShuffleVector, Type: current}, w.constantOperands(v))
		case isRepeat(v):
			w.writeRepeat(v)
		case form == ir.ExpressionForm:
			w.writeExpression(v.Operation(), v.Values())
		default:
			w.emit(w.putConstant(v))
		}
	})
}

func (w *writer) writeInlineAsm(v ir.ValueRef, function ir.Type) {
	asm, _ := v.InlineAsm()
	w.put(w.typeNumber(function), uint64(asm.Flags), uint64(len(asm.Text)))
	w.putText(asm.Text)
	w.put(uint64(len(asm.Constraints)))
	w.emitText(inlineAsmCode, asm.Constraints)
}

func (w *writer) writeRepeat(v ir.ValueRef) {
	elem, count := w.module.ValueRef(v.Values()[0]), v.Type().Len()
	switch {
	case count > math.MaxInt32:
		w.fail("a constant has more than %d elements", math.MaxInt32)
	case count == 0 || elem.IsZero():
		w.emit(zeroCode)
	case isDatum(elem):
		low, _ := elem.Bits()
		w.out.Repeated(dataCode, low, int(count))
	default:
		w.out.Repeated(aggregateCode, w.constantNumber(elem.Value), int(count))
	}
}

// putConstant puts the operands that define a constant, and returns the record's code.
func (w *writer) putConstant(v ir.ValueRef) uint64 {
	switch form := v.Form(); {
	case v.IsZero():
		return zeroCode
	case v.Class() == ir.UndefClass:
		return undefCode
	case v.Class() == ir.PoisonClass:
		return poisonCode
	case form == ir.NoForm || form == ir.NumberForm:
		return w.putNumber(v)
	case form == ir.DataForm && isDataElement(v.Type().Element(0).Type):
		return w.putData(v)
	case form == ir.BlockAddressForm:
		w.putTypedConstant(v.Values()[0])
		w.put(w.labelNumber(v.BlockAddress()))
		return blockAddressCode
	case form == ir.EquivalentForm:
		w.putTypedConstant(v.Values()[0])
		return equivalentCode
	case form == ir.NoCFIForm:
		w.putTypedConstant(v.Values()[0])
		return noCFICode
	}
	for _, elem := range w.constantOperands(v) {
		w.put(w.constantNumber(elem))
	}
	return aggregateCode
}

func (w *writer) putTypedConstant(v ir.Value) { w.put(w.typeNumber(v.Type), w.constantNumber(v)) }

func (w *writer) putNumber(v ir.ValueRef) uint64 {
	t := v.Value.Type
	if t.IsInt() && t.Bits() > 64 {
		w.putWide(v.Int(), t.Bits())
		return wideIntegerCode
	}
	if n, isInteger := v.Int64(); isInteger {
		w.put(rotate(n))
		return integerCode
	}
	switch low, high := v.Bits(); {
	case t == ir.X86FP80:
		w.put(high<<48|low>>16, low&math.MaxUint16)
	case t.Bits() > 64:
		w.put(low, high)
	default:
		w.put(low)
	}
	return floatCode
}

func (w *writer) putData(v ir.ValueRef) uint64 {
	t, data := v.Type(), v.Bytes()
	stride := ir.DataStride(t.Element(0).Type)
	if int64(len(data)) != t.Len()*int64(stride) {
		w.fail("%d bytes of data do not fill %s", len(data), t)
	}
	code := uint64(dataCode)
	if stride == 1 && t.Kind() == ir.ArrayKind {
		code = stringCode
		if last := len(data) - 1; last > 0 && data[last] == 0 {
			code, data = cStringCode, data[:last]
		}
	}
	w.operands = slices.Grow(w.operands, len(data)/stride)
	for elem := range slices.Chunk(data, stride) {
		var word [8]byte
		copy(word[:], elem)
		w.put(binary.LittleEndian.Uint64(word[:]))
	}
	return code
}

func (w *writer) labelNumber(function *ir.Global, label uint32) uint64 {
	if function.Body != nil {
		if b, found := function.Body.LabelledBlock(label); found {
			return uint64(w.numberBlocks(function.Body)[b.Block] - 1)
		}
	}
	w.fail("%q has no block with label %d", function.Name(), label)
	return 0
}

// expressionLayout returns the oldest record that holds an expression.
func (w *writer) expressionLayout(op ir.Operation, operands []ir.Value) *expressionLayout {
	info := op.Opcode.Info()
	if len(operands) < info.Least || len(operands) > info.Most {
		w.fail("a constant %s has %d operands", op.Opcode, len(operands))
	}
	for i := range expressionLayouts {
		layout := &expressionLayouts[i]
		hasFlags := slices.Contains(layout.parts, flagsPart) || slices.Contains(layout.parts, lastFlagsPart)
		suits := layout.opcode.Info().Record == info.Record && (hasFlags || layout.flags == op.Flags)
		if suits && (layout.code != shuffleCode || operands[0].Type == op.Type) {
			return layout
		}
	}
	w.fail("a constant cannot be %s with flags %q", op.Opcode, op.Flags)
	return nil
}

func (w *writer) writeExpression(op ir.Operation, operands []ir.Value) {
	layout := w.expressionLayout(op, operands)
	for _, p := range layout.parts {
		switch p {
		case valuePart:
			w.put(w.constantNumber(operands[0]))
			operands = operands[1:]
		case typedPart:
			w.putTypedConstant(operands[0])
			operands = operands[1:]
		case typedListPart:
			for _, v := range operands {
				w.putTypedConstant(v)
			}
		default:
			w.putDetail(p, &op)
		}
	}
	w.emit(layout.code)
}
