package types

import (
	"cmp"
	"strconv"
	"strings"
)

// String spells t as the user would, with typedef names.
func (t *Type) String() string { return t.Declaration("") }

// Declaration spells the declaration of a name with type t.
func (t *Type) Declaration(name string) string {
	var s speller
	return string(s.declare(make([]byte, 0, 128), t, name))
}

// CanonicalDeclaration is Declaration without typedef names, but for that of a tag which has no other.
// It leaves them in all parameters after the first thousand, whose number can be exponential in the text.
func (t *Type) CanonicalDeclaration(name string) string {
	s := speller{canonicalLeft: 1 + 1000}
	return string(s.declare(make([]byte, 0, 128), t, name))
}

// A speller writes what goes before a declared name, from the specifiers inwards, and then what goes after it.
type speller struct {
	canonicalLeft int // how many more declarations are to be without typedef names
	declared      int
}

func (s *speller) declare(text []byte, t *Type, name string) []byte {
	isCanonical := s.canonicalLeft > 0
	s.canonicalLeft--
	s.declared++
	var next byte
	if name != "" {
		next = name[0]
	}
	text = append(appendPrefix(text, t, next, isCanonical), name...)
	for t.Typedef == nil || isCanonical {
		switch t.Kind {
		case Pointer, Block:
			if t.needsParentheses(isCanonical) {
				text = append(text, ')')
			}
			t = t.Elem
		case Array:
			text = append(append(append(text, '['), lengthText(t.Length)...), ']')
			t = t.Elem
		case Function:
			text = append(s.parameters(append(text, '('), t.Signature), ')')
			t = t.Signature.Result
		default:
			return text
		}
	}
	return text
}

func (t *Type) needsParentheses(isCanonical bool) bool {
	return (t.Elem.Typedef == nil || isCanonical) && (t.Elem.Kind == Array || t.Elem.Kind == Function)
}

// appendPrefix is given the character that will follow, or 0.
func appendPrefix(text []byte, t *Type, next byte, isCanonical bool) []byte {
	qualifiers, specifier := t.Qualifiers, ""
	switch {
	case t.Typedef != nil && !isCanonical:
		qualifiers, specifier = qualifiers&^t.Typedef.Type.Qualifiers, t.Typedef.Name
	case t.Kind == Pointer || t.Kind == Block:
		return appendPointer(text, t, next, isCanonical)
	case t.Kind == Array:
		return appendPrefix(text, t.Elem, cmp.Or(next, '['), isCanonical)
	case t.Kind == Function:
		return appendPrefix(text, t.Signature.Result, cmp.Or(next, '('), isCanonical)
	case isCanonical && t.Tag != nil && t.Tag.Name == "" && t.Tag.TypedefName != "":
		specifier = t.Tag.TypedefName
	default:
		specifier = t.specifier()
	}
	if qualifiers != 0 {
		text = append(append(text, qualifiers.String()...), ' ')
	}
	text = append(text, specifier...)
	if next != 0 && next != '[' {
		text = append(text, ' ')
	}
	return text
}

func appendPointer(text []byte, t *Type, next byte, isCanonical bool) []byte {
	sigil := byte('*')
	if t.Kind == Block {
		sigil = '^'
	}
	text = appendPrefix(text, t.Elem, sigil, isCanonical)
	if t.needsParentheses(isCanonical) {
		text = append(text, '(')
	}
	text = append(append(text, sigil), t.Qualifiers.String()...)
	if t.Qualifiers != 0 && next != 0 {
		text = append(text, ' ')
	}
	return text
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

// mostParameters bounds a spelling in which typeof, which leaves no name behind, keeps doubling the parameters.
const mostParameters = 10_000

func (s *speller) parameters(text []byte, signature *Signature) []byte {
	if !signature.Prototyped {
		return text
	}
	if s.declared > mostParameters {
		return append(text, "/* omitted */"...)
	}
	separator := ""
	for i := range signature.Params {
		text = s.declare(append(text, separator...), signature.Params[i].Type, "")
		separator = ", "
	}
	if signature.Variadic {
		return append(append(text, separator...), "..."...)
	}
	if len(signature.Params) == 0 {
		return append(text, "void"...)
	}
	return text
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
	if q == 0 {
		return ""
	}
	text := ""
	for i, word := range [...]string{"const", "volatile", "restrict", "_Atomic", "__seg_fs", "__seg_gs"} {
		if q&(1<<i) != 0 && text != "" {
			text += " " + word
		} else if q&(1<<i) != 0 {
			text = word
		}
	}
	return text
}

// Quoted spells t for a message, and says what any typedef name in it stands for.
func (t *Type) Quoted() string {
	written, real := t.String(), t.Canonical.String()
	if written == real || strings.Contains(real, "(unnamed)") {
		return "'" + written + "'"
	}
	return "'" + written + "' (aka '" + real + "')"
}
