package ir

var simpleTypeNames = [firstComposite]string{
	"void", "half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128", "label", "metadata", "token",
	"x86_mmx", "x86_amx",
}

func (m *Module) typeText(t Type) string { return string(m.appendType(nil, t)) }

func (m *Module) appendType(b []byte, t Type) []byte {
	switch {
	case t == Ptr:
		return append(b, "ptr"...)
	case t.IsInt():
		return appendNumber(append(b, 'i'), uint32(t.Bits()))
	case t.isBytes():
		return append(appendNumber(append(b, '['), uint32(t&^bytesTag)), " x i8]"...)
	case t.IsPointer():
		return append(appendNumber(append(b, "ptr addrspace("...), t.AddressSpace()), ')')
	case !t.isComposite():
		return append(b, simpleTypeNames[t]...)
	}
	c := m.composite(t)
	if c.text != "" {
		return append(b, c.text...)
	}
	return m.appendComposite(b, c)
}

// shortTypeText returns the text of a type if it is worth keeping. Nested types can have one of any length.
func (m *Module) shortTypeText(c *compositeType) string {
	const longest = 256
	length := len(c.elems)
	for _, elem := range c.elems {
		if elem.isComposite() {
			inner := m.composite(elem).text
			if inner == "" {
				return ""
			}
			length += len(inner)
		}
	}
	if length > longest {
		return ""
	}
	var room [longest]byte
	return string(m.appendComposite(room[:0], c))
}

func (m *Module) appendTypes(b []byte, types []Type) []byte {
	for i, t := range types {
		b = m.appendType(appendComma(b, i), t)
	}
	return b
}

func (m *Module) appendComposite(b []byte, c *compositeType) []byte {
	switch c.kind {
	case ArrayKind:
		b = append(appendUnsigned(append(b, '['), uint64(c.length)), " x "...)
		return append(m.appendType(b, c.elems[0]), ']')
	case VectorKind:
		b = append(b, '<')
		if c.scalable {
			b = append(b, "vscale x "...)
		}
		b = append(appendInt(b, c.length), " x "...)
		return append(m.appendType(b, c.elems[0]), '>')
	case FunctionKind:
		b = append(m.appendType(b, c.elems[0]), " ("...)
		b = m.appendTypes(b, c.elems[1:])
		if c.variadic {
			b = append(appendComma(b, len(c.elems)-1), "..."...)
		}
		return append(b, ')')
	case TargetKind:
		b = appendQuoted(append(b, "target("...), c.name)
		b = m.appendTypes(appendComma(b, len(c.elems)), c.elems)
		for _, n := range c.numbers {
			b = appendNumber(append(b, ", "...), n)
		}
		return append(b, ')')
	}
	open, end := structBrackets(c.packed, len(c.elems))
	return append(m.appendTypes(append(b, open...), c.elems), end...)
}

func structBrackets(packed bool, fields int) (open, end string) {
	switch {
	case packed && fields == 0:
		return "<{", "}>"
	case packed:
		return "<{ ", " }>"
	case fields == 0:
		return "{", "}"
	}
	return "{ ", " }"
}

func (m *Module) appendStructDefinition(b []byte, c *compositeType) []byte {
	b = append(append(b, c.text...), " = type "...)
	if c.opaque {
		return append(b, "opaque"...)
	}
	return m.appendComposite(b, c)
}
