package ir

// The parts of an attribute's Int, each before those that it includes.
var (
	allocKindWords = []word{
		{1, "alloc"}, {2, "realloc"}, {4, "free"}, {8, "uninitialized"}, {16, "zeroed"}, {32, "aligned"},
	}
	floatClassWords = []word{
		{0x3ff, "all"}, {0x3, "nan"}, {0x1, "snan"}, {0x2, "qnan"}, {0x204, "inf"}, {0x4, "ninf"}, {0x200, "pinf"},
		{0x60, "zero"}, {0x20, "nzero"}, {0x40, "pzero"}, {0x90, "sub"}, {0x10, "nsub"}, {0x80, "psub"},
		{0x108, "norm"}, {0x8, "nnorm"}, {0x100, "pnorm"},
	}
	captureWords = []word{{3, "address"}, {1, "address_is_null"}, {12, "provenance"}, {4, "read_provenance"}}
)

func appendMask(b []byte, mask uint64, words []word, separator string) []byte {
	start := len(b)
	for _, w := range words {
		if mask&w.value != w.value {
			continue
		}
		if len(b) > start {
			b = append(b, separator...)
		}
		b = append(b, w.text...)
		mask &^= w.value
	}
	return b
}

// appendAttribute spells an attribute. Alignments are spelled differently within a group.
func (m *Module) appendAttribute(b []byte, a Attribute, inGroup bool) []byte {
	info := a.Kind.Info()
	b = append(b, info.Name...)
	switch {
	case info.Payload == NoPayload, a.Kind == UnwindTable && a.Int != SyncUnwind:
		return b
	case a.Kind == StringKey && a.Value == "":
		return appendQuoted(b, a.Key)
	case a.Kind == StringKey:
		return appendQuoted(append(appendQuoted(b, a.Key), '='), a.Value)
	case inGroup && (a.Kind == Align || a.Kind == AlignStack):
		return appendUnsigned(append(b, '='), a.Int)
	case a.Kind == Align:
		return appendUnsigned(append(b, ' '), a.Int)
	}
	b = append(b, '(')
	switch info.Payload {
	case TypePayload:
		b = m.appendType(b, a.Type)
	case RangePayload:
		b = m.appendBounds(append(m.appendType(b, a.Type), ' '), a.Bounds)
	case RangesPayload:
		for i := 0; i+1 < len(a.Bounds); i += 2 {
			b = append(m.appendBounds(append(appendComma(b, i), '('), a.Bounds[i:i+2]), ')')
		}
	default:
		b = appendAttributeInt(b, a)
	}
	return append(b, ')')
}

func (m *Module) appendBounds(b []byte, bounds []Value) []byte {
	for i, bound := range bounds {
		b = m.appendInteger(appendComma(b, i), bound)
	}
	return b
}

// appendInteger spells an integer constant as a signed number.
func (m *Module) appendInteger(b []byte, v Value) []byte {
	if n, fits := m.ValueRef(v).Int64(); fits {
		return appendInt(b, n)
	}
	return m.ValueRef(v).Int().Append(b, 10)
}

func appendAttributeInt(b []byte, a Attribute) []byte {
	switch a.Kind {
	case UnwindTable:
		return append(b, "sync"...)
	case AllocSize, VScaleRange:
		b = appendUnsigned(b, a.Int>>32)
		if a.Kind == AllocSize && uint32(a.Int) == NoAllocCount {
			return b
		}
		return appendNumber(append(b, ','), uint32(a.Int))
	case AllocKind:
		return append(appendMask(append(b, '"'), a.Int, allocKindWords, ","), '"')
	case NoFPClass:
		return appendMask(b, a.Int, floatClassWords, " ")
	case Memory:
		return appendMemoryEffects(b, MemoryEffects(a.Int))
	case Captures:
		return appendCaptures(b, a.Int>>4, a.Int&15)
	}
	return appendUnsigned(b, a.Int)
}

func appendMemoryEffects(b []byte, effects MemoryEffects) []byte {
	other, items := effects.At(OtherMemory), 0
	if other != NoAccess || effects == 0 {
		b = append(b, other.String()...)
		items++
	}
	for location := range MemoryLocations {
		if access := effects.At(location); access != other {
			b = append(append(appendComma(b, items), location.String()...), ": "...)
			b = append(b, access.String()...)
			items++
		}
	}
	return b
}

func appendCaptures(b []byte, other, result uint64) []byte {
	components := func(b []byte, mask uint64) []byte {
		if mask == 0 {
			return append(b, "none"...)
		}
		return appendMask(b, mask, captureWords, ", ")
	}
	switch {
	case other == result:
		return components(b, other)
	case other != 0:
		b = append(components(b, other), ", "...)
	}
	return components(append(b, "ret: "...), result)
}
