package sema

import (
	"strconv"
	"strings"

	"minicc/ast"
	"minicc/types"
)

// dumper writes __builtin_dump_struct as calls of a function like printf.
type dumper struct {
	*Checker
	call  *builtinCall
	calls []ast.Expr
}

// dumpStruct checks a call, whose arguments are a pointer, the function, and what goes before each format.
func (c *Checker) dumpStruct(b *builtinCall) ast.Expr {
	t := b.args[0].Type()
	if t.Kind != types.Pointer || !t.Elem.IsRecord() || t.Elem.Incomplete || t.Elem.IsAtomic() {
		return c.errorf(b.args[0].Pos(), "the first argument must be a pointer to struct or union (was '%s')", t)
	}
	// The calls share their first arguments, so those are evaluated once.
	d := dumper{Checker: c, call: b}
	for i, arg := range b.args {
		if arg = c.rvalue(arg); isBad(arg) || arg.Type().Incomplete {
			return c.errorf(arg.Pos(), "argument type '%s' is incomplete", arg.Type())
		}
		held := c.temporary(arg)
		d.calls = append(d.calls, held)
		b.args[i] = c.ref(held.Object, held.P)
	}
	record := func() ast.Expr { return c.dereference(c.rvalue(b.args[0]), b.pos) }
	if !d.print(t.Elem.Unqualified.String()+" {\n") || !d.members(record, "  ") || !d.print("}\n") {
		return c.bad(b.pos)
	}
	return c.convert(c.inOrder(d.calls), b.result)
}

// inOrder evaluates some expressions, as a shallow tree.
func (c *Checker) inOrder(list []ast.Expr) ast.Expr {
	if len(list) == 1 {
		return list[0]
	}
	return c.sequence(c.inOrder(list[:len(list)/2]), c.inOrder(list[len(list)/2:]))
}

// mostDumped bounds the calls, since records within records can have very many members in a short text.
const mostDumped = 100_000

// print adds a call that prints a text, which may end in a format for one value. It reports whether that is valid.
func (d *dumper) print(text string, formatted ...dumpedValue) bool {
	pos, format := d.call.pos, strings.ReplaceAll(text, "%", "%%")
	args := append([]ast.Expr(nil), d.call.args[2:]...)
	for _, v := range formatted {
		format += v.format + "\n"
	}
	args = append(args, d.stringLiteral(d.types.Char, []byte(format), pos))
	for _, v := range formatted {
		args = append(args, v.value)
	}
	errors := d.Diag.ErrorCount()
	d.calls = append(d.calls, d.Call(d.call.args[1], args, pos))
	if len(d.calls) > mostDumped {
		d.Diag.Errorf(pos, "too many members to dump: the limit is %d", mostDumped)
	}
	return d.Diag.ErrorCount() == errors && !isBad(d.calls[len(d.calls)-1])
}

type dumpedValue struct {
	format string
	value  ast.Expr
}

func (d *dumper) members(record func() ast.Expr, indent string) bool {
	fields, ok := record().Type().Tag.Fields, true
	for i := 0; ok && i < len(fields); i++ {
		f := &fields[i]
		member := func() ast.Expr { return d.member(record(), f, d.call.pos) }
		label := indent + f.Type.String() + " " + d.Names.Text(f.Name)
		if f.IsBitField {
			label += " : " + strconv.Itoa(int(f.Width))
		}
		switch {
		case f.IsPadding():
		case isAnonymous(f):
			ok = d.members(member, indent)
		case f.Type.IsRecord() && !f.Type.IsAtomic():
			ok = d.print(label+" = {\n") && d.members(member, indent+"  ") && d.print(indent+"}\n")
		default:
			ok = d.print(label+" = ", d.dumped(member(), f))
		}
	}
	return ok
}

// dumped returns a member's value, or else its address if printf has no format for that.
func (d *dumper) dumped(member ast.Expr, f *types.Field) dumpedValue {
	t := f.Type
	format := [types.Function + 1]string{
		types.Bool: "%d", types.Char: "%hhd", types.SignedChar: "%hhd", types.UnsignedChar: "%hhu",
		types.Short: "%hd", types.UnsignedShort: "%hu", types.Int: "%d", types.UnsignedInt: "%u",
		types.Long: "%ld", types.UnsignedLong: "%lu", types.LongLong: "%lld", types.UnsignedLongLong: "%llu",
		types.Float: "%f", types.Double: "%f", types.LongDouble: "%Lf", types.Pointer: "%p",
	}[t.Kind]
	switch {
	case t.Kind == types.Pointer && t.Elem.IsCharacter():
		format = `"%.32s"`
	case t.Kind == types.Char && !t.Signed:
		format = "%hhu"
	case f.IsBitField && format == "":
		return dumpedValue{"%lld", d.convert(d.rvalue(member), d.types.Basic(types.LongLong))}
	case f.IsBitField && t.Size == 8:
		return dumpedValue{format, d.conversion(d.rvalue(member), t.Unqualified)} // it must not be promoted
	}
	if format == "" || t.IsAtomic() {
		return dumpedValue{"*%p", d.address(member, d.types.PointerTo(member.Type()))}
	}
	return dumpedValue{format, member}
}
