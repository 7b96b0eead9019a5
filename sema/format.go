package sema

import (
	"bytes"
	"strings"

	"minicc/ast"
	"minicc/diag"
	"minicc/source"
	"minicc/types"
)

// This file checks the arguments of printf, scanf and their like against a literal format.

// formatOf returns which argument of a function is a format, if any is.
func (c *Checker) formatOf(function *ast.Object) (f ast.Format) {
	if function.Details != nil && function.Details.Format.Index > 0 {
		return function.Details.Format
	}
	// The C library's headers leave these to the compiler.
	signature := function.Type.Signature
	if !signature.Variadic || function.Linkage != ast.External || c.Dialect.NoBuiltin || c.Dialect.Freestanding {
		return f
	}
	switch function.Name {
	case "printf", "fprintf", "sprintf", "snprintf", "scanf", "fscanf", "sscanf":
		return ast.Format{Scans: strings.HasSuffix(function.Name, "scanf"), Index: len(signature.Params), First: len(signature.Params) + 1}
	}
	return f
}

// formatCheck walks a format and the arguments that it takes.
type formatCheck struct {
	*Checker
	format  ast.Expr
	text    []byte // what is left of it
	args    []ast.Expr
	scans   bool
	stopped bool
	before  []byte // the format up to the current percent sign
}

func (c *Checker) checkFormat(call *ast.Call, f ast.Format) {
	if f.Index == 0 || f.First == 0 || f.Index > len(call.Args) || f.First-1 > len(call.Args) || !c.Diag.Enabled(diag.Format, call.P) && !c.Diag.Enabled(diag.FormatSecurity, call.P) {
		return
	}
	k := formatCheck{Checker: c, format: call.Args[f.Index-1], args: call.Args[f.First-1:], scans: f.Scans}
	address, _ := ast.Unconverted(k.format).(*ast.Address)
	if address == nil || stringData(address.X) == nil {
		if load, ok := ast.Unconverted(k.format).(*ast.Load); len(k.args) == 0 && !k.scans && (ok && !load.X.Type().IsConst() || address != nil && !address.X.Type().IsConst()) {
			c.Diag.Warnf(diag.FormatSecurity, k.format.Pos(), `format string is not a string literal (potentially insecure); print it with "%%s"`)
		}
		return
	}
	text, _ := stringBytes(address.X)
	text, _, _ = bytes.Cut(text, []byte{0})
	for k.text = text; !k.stopped; {
		_, rest, found := bytes.Cut(k.text, []byte{'%'})
		if !found {
			break
		}
		k.text, k.before = rest, text[:len(text)-len(rest)]
		k.conversion()
	}
	if len(k.args) > 0 && !k.stopped && !isBad(k.args[0]) {
		c.Diag.Warnf(diag.FormatExtraArgs, k.args[0].Pos(), "data argument not used by format string")
	}
}

// take consumes the longest run of some characters.
func (k *formatCheck) take(characters string) string {
	rest := bytes.TrimLeft(k.text, characters)
	taken := k.text[:len(k.text)-len(rest)]
	k.text = rest
	return string(taken)
}

// here returns the position of the current conversion, if that is on the format's first line, and else of the format.
func (k *formatCheck) here() source.Pos {
	pos := k.format.Pos()
	if k.Files.InMacro(pos) {
		return pos
	}
	line, seen := k.Files.LineText(pos)[k.Files.Position(pos).Column-1:], 0
	for i, c := range line {
		if c == '"' && i > 0 && line[i-1] != '\\' {
			break
		}
		if c == '%' {
			if seen++; seen == bytes.Count(k.before, []byte{'%'}) {
				return pos + source.Pos(i)
			}
		}
	}
	return pos
}

// conversion checks what follows a percent sign.
func (k *formatCheck) conversion() {
	start := k.text
	stars := strings.Count(k.take("-+ #'I0123456789.*"), "*")
	length := k.take("hlLqjzZt")
	if len(k.text) == 0 {
		k.Diag.Warnf(diag.Format, k.here(), "incomplete format specifier")
		k.stopped = true
		return
	}
	verb := k.text[0]
	k.text = k.text[1:]
	spelling := "%" + string(start[:len(start)-len(k.text)])
	switch {
	case verb == '%', verb == 'm' && !k.scans:
		return
	case strings.IndexByte("$mwCSDH", verb) >= 0: // numbered arguments, and rare forms that are left unchecked
		k.stopped = true
		return
	case verb == '[' && k.scans:
		k.text = bytes.TrimPrefix(bytes.TrimPrefix(k.text, []byte{'^'}), []byte{']'})
		_, k.text, _ = bytes.Cut(k.text, []byte{']'})
		verb = 's'
	}
	wanted := k.wantedType(verb, length)
	if wanted == nil {
		k.Diag.Warnf(diag.FormatInvalidSpecifier, k.here(), "invalid conversion specifier '%s'", spelling)
		k.stopped = true
		return
	}
	for ; stars > 0 && !k.scans; stars-- {
		k.argument(k.types.Int, "*", 0)
	}
	if stars == 0 {
		k.argument(wanted, spelling, verb)
	}
}

// wantedType returns the type of the argument for a conversion, or nil if there is no such conversion.
func (k *formatCheck) wantedType(verb byte, length string) *types.Type {
	u, kind := k.types, types.Int
	switch length {
	case "hh":
		kind = types.SignedChar
	case "h":
		kind = types.Short
	case "l", "j", "z", "Z", "t":
		kind = types.Long
	case "ll", "q", "L":
		kind = types.LongLong
	}
	var t *types.Type
	switch verb {
	case 'd', 'i', 'n':
		t = u.Basic(kind)
	case 'u', 'o', 'x', 'X', 'b', 'B':
		t = u.Basic(kind + 1)
	case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A':
		if t = u.Double; length == "L" {
			t = u.Basic(types.LongDouble)
		} else if k.scans && length == "" {
			t = u.Basic(types.Float)
		}
	case 'c', 's':
		if t = u.Char; length == "l" {
			t = u.WideChar
		}
	case 'p':
		t = u.VoidPointer
	default:
		return nil
	}
	if k.scans || verb == 's' || verb == 'n' {
		return u.PointerTo(t)
	}
	return t
}

func (k *formatCheck) argument(wanted *types.Type, spelling string, verb byte) {
	if len(k.args) == 0 {
		if !k.stopped {
			k.Diag.Warnf(diag.FormatInsufficientArgs, k.here(), "more '%%' conversions than data arguments: '%s' has none", spelling)
		}
		k.stopped = true
		return
	}
	arg := k.args[0]
	k.args = k.args[1:]
	if t := arg.Type(); isBad(arg) || k.suits(t, wanted) || bitField(ast.Unconverted(arg)) != nil && wanted.IsInteger() {
		return
	}
	// The argument has been promoted, and the user knows it by its own type.
	t, advice := arg.Type(), ""
	if conversion, ok := arg.(*ast.Convert); ok && conversion.X.Type().Promotes() && (t.Kind == types.Int || t.Kind == types.Double) {
		t = conversion.X.Type()
	}
	if k.scans && k.suits(k.types.PointerTo(t), wanted) {
		advice = "; pass its address, with &"
	} else if better := k.specifierFor(t); better != "" && verb != 0 {
		advice = "; use '" + better + "'"
	}
	k.Diag.Warnf(diag.Format, arg.Pos(), "format '%s' specifies type '%s' but the argument has type %s%s", spelling, wanted, quoted(t), advice)
	k.highlight(arg)
}

// suits reports whether an argument's type will do. Signs and qualifiers do not count.
func (k *formatCheck) suits(t, wanted *types.Type) bool {
	switch {
	case wanted.PointsTo(types.Void):
		return t.IsAddress()
	case wanted.Kind == types.Pointer && t.Kind == types.Pointer:
		t, wanted = t.Elem, wanted.Elem
		if t.Kind == types.Void || wanted.IsCharacter() && t.Innermost().IsCharacter() {
			return true
		}
	case wanted.Kind == types.Pointer:
		return t.Kind == types.NullPointer
	case wanted.Promotes() && wanted.IsInteger():
		wanted = k.types.Int
	}
	if t.IsInteger() && wanted.IsInteger() {
		return k.types.UnsignedOf(t) == k.types.UnsignedOf(wanted)
	}
	return t.Kind == wanted.Kind
}

// specifierFor returns the usual conversion for an argument, or "".
func (k *formatCheck) specifierFor(t *types.Type) string {
	switch {
	case t.Kind == types.Pointer && t.Elem.IsCharacter():
		return "%s"
	case k.scans && t.Kind != types.Pointer:
		return ""
	case k.scans:
		return [types.Function + 1]string{
			types.Short: "%hd", "%hu", "%d", "%u", "%ld", "%lu", "%lld", "%llu", types.Float: "%f", "%lf", "%Lf",
		}[t.Elem.Kind]
	case t.Typedef != nil && t.Typedef.Name == "size_t":
		return "%zu"
	}
	return [types.Function + 1]string{
		types.Bool: "%d", "%c", "%d", "%u", "%d", "%u", "%d", "%u", "%ld", "%lu", "%lld", "%llu",
		types.Float: "%f", "%f", "%Lf", types.Pointer: "%p",
	}[t.Kind]
}
