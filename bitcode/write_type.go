package bitcode

import "minicc/ir"

// typeNumber returns the number of a type, which is greater than those of the types that it is made of.
func (w *writer) typeNumber(t ir.Type) uint64 {
	if number, found := w.types.numbers[t]; found {
		return number
	}
	for _, inner := range w.module.TypeRef(t).Types() {
		w.typeNumber(inner)
	}
	return w.types.add(t)
}

func (w *writer) putType(t ir.Type) { w.put(w.typeNumber(t)) }

func (w *writer) putTypes(types []ir.Type) {
	for _, t := range types {
		w.putType(t)
	}
}

func (w *writer) writeTypes() {
	w.out.Enter(typeBlock, narrowIDs)
	w.out.Record(typeCountCode, w.types.count())
	for _, number := range w.types.list {
		t := w.module.TypeRef(number)
		if t.Name() != "" {
			w.emitText(typeNameCode, t.Name())
		}
		w.emit(w.putTypeRecord(t))
	}
	w.out.Leave()
}

// putTypeRecord puts the operands that define a type, and returns the record's code.
func (w *writer) putTypeRecord(t ir.TypeRef) uint64 {
	if int(t.Type) < len(simpleTypeCodes) {
		return simpleTypeCodes[t.Type]
	}
	switch t.Kind() {
	case ir.IntegerKind:
		w.put(uint64(t.Bits()))
		return integerTypeCode
	case ir.PointerKind:
		w.put(uint64(t.AddressSpace()))
		return pointerTypeCode
	case ir.ArrayKind:
		w.put(uint64(t.Len()))
		w.putTypes(t.Types())
		return arrayTypeCode
	case ir.VectorKind:
		w.put(uint64(t.Len()))
		w.putTypes(t.Types())
		if t.IsScalable() {
			w.put(1)
		}
		return vectorTypeCode
	case ir.FunctionKind:
		w.put(bit(t.IsVariadic()))
		w.putTypes(t.Types())
		return functionTypeCode
	case ir.TargetKind:
		w.put(uint64(len(t.Types())))
		w.putTypes(t.Types())
		for _, n := range t.Numbers() {
			w.put(uint64(n))
		}
		return targetTypeCode
	}
	w.put(bit(t.IsPacked()))
	w.putTypes(t.Types())
	switch {
	case t.IsOpaque():
		return opaqueTypeCode
	case t.IsNamed():
		return namedStructCode
	}
	return literalStructCode
}
