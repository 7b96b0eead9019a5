package sema

import (
	"bytes"

	"minicc/ast"
	"minicc/constant"
	"minicc/source"
	"minicc/types"
)

// This file holds the constraints on constexpr objects (C23 6.7.2).

// constexprType returns the type of a constexpr object that is declared with type t.
func (c *Checker) constexprType(t *types.Type, initialized bool, pos source.Pos) *types.Type {
	switch {
	case t.Modified || t.QualifiersWithin()&^types.Const != 0:
		return c.typeErrorf(pos, "constexpr variable cannot have type '%s'", t)
	case !initialized:
		return c.typeErrorf(pos, "constexpr variable must be initialized by a constant expression")
	}
	return c.types.Qualify(t, types.Const)
}

// checkExact enforces that some bits of a constexpr object get their initializer's value unchanged.
func (c *Checker) checkExact(written, converted ast.Expr, width int64) {
	from, to, pos := written.Type(), converted.Type(), written.Pos()
	c.liberties = liberties{}
	known := c.staticValue(converted)
	address, _ := known.(*ast.Constant)
	switch {
	case known == nil:
	case c.liberties.variable:
		c.Diag.Errorf(pos, "constexpr variable must be initialized by a constant expression, which a const variable is not")
	case to.IsAddress() && (address == nil || !address.Value.IsZero()):
		c.Diag.Errorf(pos, "constexpr pointer initializer is not null")
	case to.IsInteger() && !from.IsInteger() && from.Kind != types.NullPointer, to.IsFloat() && from.Kind == types.Complex:
		c.Diag.Errorf(pos, "constexpr initializer for type '%s' is of type '%s'", to, from)
	case to.IsArithmetic() && from.IsArithmetic():
		z, _ := c.complexParts(written)
		if from, to := from.Component(), to.Component(); !survives(z.Re, from, to, width) || !survives(z.Im, from, to, width) {
			c.reportInexact(to, pos)
		}
	}
}

// survives reports whether a real number keeps its value as another type, in at most so many bits.
func survives(v constant.Value, from, to *types.Type, width int64) bool {
	if from.IsInteger() && to.IsInteger() {
		return constant.IntFormat{Bits: min(int(to.Bits), int(width)), Signed: to.Signed}.Holds(v, from.IntFormat())
	}
	return from.IntFormat().Compare(foldConversion(foldConversion(v, from, to), to, from), v) == 0
}

// checkExactString is checkExact for the characters of a string, which may differ from the array's in sign.
func (c *Checker) checkExactString(data *ast.Data, elem *types.Type, pos source.Pos) {
	if data.T.Signed != elem.Signed && bytes.ContainsFunc(data.Bytes, func(r rune) bool { return r > 0x7f }) {
		c.reportInexact(elem, pos)
	}
}

func (c *Checker) reportInexact(t *types.Type, pos source.Pos) {
	c.Diag.Errorf(pos, "constexpr initializer evaluates to a value which is not exactly representable in type '%s'", t)
}
