package ir

import (
	"cmp"
	"slices"
)

// mergeStructs makes one type of the structures that have the same name and body, and gives any other a suffix.
// One that is opaque becomes the first with its name that is not.
func (l *linker) mergeStructs() {
	definitions := map[string]TypeRef{}
	for _, c := range slices.Backward(l.copiers) {
		for t := range c.from.StructTypes() {
			if !t.IsOpaque() && t.Name() != "" {
				definitions[t.Name()] = t
			}
		}
	}
	inProgress := map[TypeRef]bool{} // modules that define each other's opaque types could make a cycle
	for _, c := range l.copiers {
		c.namedStruct = func(from Type) Type {
			t := c.from.TypeRef(from)
			definition, isDefined := definitions[t.Name()]
			switch {
			case !t.IsOpaque():
				inProgress[t] = true
				defer delete(inProgress, t)
				return l.mergedStruct(t.parts().wanted, c.structBody(from))
			case isDefined && !inProgress[definition]:
				return l.copierOf[definition.module].typ(definition.Type)
			}
			if known, ok := l.result.StructType(t.Name()); ok && known.IsOpaque() {
				return known.Type
			}
			return l.result.OpaqueStruct(t.Name())
		}
	}
	for _, c := range l.copiers {
		for t := range c.from.StructTypes() {
			c.typ(t.Type)
		}
	}
}

// mergedStruct is NamedStruct, but that a type without a declared alignment, as from text, matches one with any.
func (l *linker) mergedStruct(name string, body StructBody) Type {
	for _, t := range l.result.structs.byWanted[name] {
		known := l.result.composite(t)
		if known.hasFields(body) && (known.declaredAlign == 0 || body.Align == 0) {
			known.declaredAlign = cmp.Or(known.declaredAlign, body.Align)
			return t
		}
	}
	return l.result.NamedStruct(name, body)
}
