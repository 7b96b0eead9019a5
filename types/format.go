package types

import (
	"strconv"
	"strings"
)

// String spells t as the user would, with typedef names.
func (t *Type) String() string { return t.declare("") }

// declare spells a declaration of t around a declarator, which grows from the inside out.
func (t *Type) declare(declarator string) string {
	if t.Typedef != nil {
		return declaration(t.Qualifiers&^t.Typedef.Type.Qualifiers, t.Typedef.Name, declarator)
	}
	switch t.Kind {
	case Pointer, Block:
		sigil := "*"
		if t.Kind == Block {
			sigil = "^"
		}
		declarator = sigil + words(t.Qualifiers.String(), declarator)
		if t.Elem.Typedef == nil && (t.Elem.Kind == Array || t.Elem.Kind == Function) {
			declarator = "(" + declarator + ")"
		}
		return t.Elem.declare(declarator)
	case Array:
		return t.Elem.declare(declarator + "[" + lengthText(t.Length) + "]")
	case Function:
		return t.Signature.Result.declare(declarator + "(" + t.Signature.parameterText() + ")")
	}
	return declaration(t.Qualifiers, t.specifier(), declarator)
}

func declaration(q Qualifiers, specifier, declarator string) string {
	if strings.HasPrefix(declarator, "[") {
		return words(q.String(), specifier) + declarator
	}
	return words(q.String(), specifier, declarator)
}

func lengthText(length int64) string {
	switch length {
	case UnknownLength:
		return ""
	case VariableLength:
		return "*"
	}
	return strconv.FormatInt(length, 10)
}

func (s *Signature) parameterText() string {
	if !s.Prototyped {
		return ""
	}
	var list []string
	for _, p := range s.Params {
		list = append(list, p.Type.String())
	}
	if s.Variadic {
		list = append(list, "...")
	}
	if list == nil {
		return "void"
	}
	return strings.Join(list, ", ")
}

func (t *Type) specifier() string {
	switch {
	case t.Tag != nil && t.Tag.Name == "":
		return t.Tag.Kind.String() + " (unnamed)"
	case t.Tag != nil:
		return t.Tag.Kind.String() + " " + t.Tag.Name
	case t.Kind == Complex:
		return "_Complex " + t.Elem.String()
	case t.IsExtendedVector():
		return t.Elem.String() + " __attribute__((ext_vector_type(" + lengthText(t.Length) + ")))"
	case t.Kind == Vector:
		return t.Elem.String() + " __attribute__((vector_size(" + lengthText(t.Length*t.Elem.Size) + ")))"
	case t.IsBitPrecise():
		return t.Kind.String() + "(" + lengthText(int64(t.Bits)) + ")"
	}
	return t.Kind.String()
}

// String spells a basic kind.
func (k Kind) String() string {
	return [Function + 1]string{
		Invalid: "<invalid>", Void: "void", Bool: "_Bool",
		Char: "char", SignedChar: "signed char", UnsignedChar: "unsigned char",
		Short: "short", UnsignedShort: "unsigned short", Int: "int", UnsignedInt: "unsigned int",
		Long: "long", UnsignedLong: "unsigned long", LongLong: "long long", UnsignedLongLong: "unsigned long long",
		Int128: "__int128", UnsignedInt128: "unsigned __int128", BitInt: "_BitInt", UnsignedBitInt: "unsigned _BitInt",
		Float16: "_Float16", Float: "float", Double: "double", LongDouble: "long double", Float128: "__float128",
		BFloat16: "__bf16", Half: "__fp16", NullPointer: "nullptr_t",
	}[k]
}

func (q Qualifiers) String() string {
	text := ""
	for i, word := range [...]string{"const", "volatile", "restrict", "_Atomic", "__seg_fs", "__seg_gs"} {
		if q&(1<<i) != 0 {
			text = words(text, word)
		}
	}
	return text
}

// words joins the parts that are not empty.
func words(parts ...string) string {
	text := ""
	for _, part := range parts {
		if text != "" && part != "" {
			text += " "
		}
		text += part
	}
	return text
}

// Declaration spells the declaration of a name with type t.
func (t *Type) Declaration(name string) string { return t.declare(name) }

// Quoted spells t for a message, and says what any typedef name in it stands for.
func (t *Type) Quoted() string {
	written, real := t.String(), t.Canonical.String()
	if written == real || strings.Contains(real, "(unnamed)") {
		return "'" + written + "'"
	}
	return "'" + written + "' (aka '" + real + "')"
}
