package sema

import (
	"fmt"

	"minicc/ast"
	"minicc/constant"
	"minicc/diag"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file warns of expressions that are valid, and probably not what was meant.

// Parenthesized notes that the expression just read was in parentheses.
func (c *Checker) Parenthesized(e ast.Expr) ast.Expr {
	c.grouped = e
	return e
}

func (c *Checker) checkTest(e ast.Expr) {
	if assignment, ok := e.(*ast.Assign); ok && e != c.grouped {
		c.Diag.Warnf(diag.Parentheses, assignment.P, "using the result of an assignment as a condition without parentheses; did you mean '=='?")
		c.highlight(e)
		c.Diag.Notef(assignment.P, "if the assignment is meant, put parentheses around it")
	}
}

// EmptyBody looks at an if statement whose body is a semicolon, which is at pos.
func (c *Checker) EmptyBody(parenthesis, pos source.Pos) {
	if pos == parenthesis+1 && !c.Files.InMacro(pos) {
		c.Diag.Warnf(diag.EmptyBody, pos, "if statement has empty body; is this semicolon meant?")
	}
}

// checkBounds looks at an element that is read or written.
func (c *Checker) checkBounds(e *ast.Deref) {
	offset, ok := e.X.(*ast.Offset)
	if !ok {
		return
	}
	index, isConstant := offset.Index.(*ast.Constant)
	address, isArray := offset.Pointer.(*ast.Address)
	if !isConstant || !isArray {
		return
	}
	array, n := address.X.Type(), index.Value.Int64()
	if array.Kind != types.Array || array.Length <= 0 || array.Elem.Size != offset.Stride || n >= 0 && n < array.Length {
		return
	}
	var declared *ast.Object
	switch x := address.X.(type) {
	case *ast.Member:
		fields := x.X.Type().Tag.Fields
		if (x.X.Type().Kind == types.Union || x.Field == &fields[len(fields)-1]) && c.mayBeFlexible(array) {
			return // programs allocate more for an array that ends a structure
		}
	case *ast.Ref:
		if x.Object.Name != "" {
			declared = x.Object
		}
	}
	if n < 0 {
		c.warnIfRun(diag.ArrayBounds, e.P, declared, "array index %d is before the beginning of the array", n)
	} else {
		c.warnIfRun(diag.ArrayBounds, e.P, declared, "array index %d is past the end of the array (that has type '%s', so its last index is %d)", n, array, array.Length-1)
	}
}

// checkRightOperand looks at a constant divisor or shift count, for an operation in type t.
func (c *Checker) checkRightOperand(op token.Kind, t *types.Type, y *ast.Constant, pos source.Pos) {
	switch n := saturated(y); {
	case !t.IsInteger() || !y.T.IsInteger():
	case n == 0 && (op == token.Slash || op == token.Percent):
		c.warnIfRun(diag.DivisionByZero, pos, nil, "division by zero is undefined")
	case isShift(op) && n < 0:
		c.warnIfRun(diag.ShiftCountNegative, pos, nil, "shift count is negative")
	case isShift(op) && n >= int64(t.Bits):
		c.warnIfRun(diag.ShiftCountOverflow, pos, nil, "shift count >= width of type (%d >= the %d bits of '%s')", n, t.Bits, t)
	}
}

// checkOverflow looks at arithmetic on constants, which has wrapped to a result. At file scope it must be in range (C17 6.6p4).
func (c *Checker) checkOverflow(op token.Kind, x, y constant.Value, result *ast.Constant, pos source.Pos) {
	if format := result.T.IntFormat(); format.Overflows(op, x, y) && (c.function == nil || !c.Files.InMacro(pos)) {
		message := fmt.Sprintf("overflow in expression; result is %s with type '%s'", format.Big(result.Value), result.T)
		c.hold(hazard{warning: diag.IntegerOverflow, pos: pos, message: message})
	}
}

// checkSigns looks at a comparison that is made in the unsigned type t.
func (c *Checker) checkSigns(op token.Kind, x, y ast.Expr, t *types.Type, pos source.Pos) {
	signed, other := x, y
	if !x.Type().Signed {
		signed, other = y, x
	}
	if c.function == nil || c.unevaluated > 0 || !c.Diag.Enabled(diag.SignCompare, pos) || c.Files.InSystemMacro(pos) {
		return
	}
	if known, ok := c.staticValue(signed).(*ast.Constant); ok {
		signed = known
	}
	if !mayBeNegative(signed) {
		return
	}
	// No negative number converts to a value that a narrow operand can equal.
	if isEquality(op) && (!fillsType(other, t) || c.staticValue(other) != nil) {
		return
	}
	message := "comparison of integers of different signs: " + quoted(x.Type()) + " and " + quoted(y.Type())
	c.hold(hazard{warning: diag.SignCompare, pos: pos, message: message, operands: []ast.Expr{x, y}})
}

// mayBeNegative reports whether a signed value plainly can be below zero.
func mayBeNegative(e ast.Expr) bool {
	for {
		switch x := e.(type) {
		case *ast.Constant:
			return x.T.IntFormat().IsNegative(x.Value)
		case *ast.Load, *ast.Call:
			return e.Type().Signed && !e.Type().IsEnum()
		case *ast.Binary:
			if x.Op != token.Plus && x.Op != token.Minus && x.Op != token.Star {
				return false
			}
			if _, isConstant := x.Y.(*ast.Constant); !isConstant && mayBeNegative(x.Y) {
				return true
			}
			e = x.X
		default:
			return false
		}
	}
}

// fillsType reports whether an unsigned value plainly can have the top bit of t set.
func fillsType(e ast.Expr, t *types.Type) bool {
	switch e.(type) {
	case *ast.Load, *ast.Call:
		return e.Type().Bits == t.Bits && bitField(e) == nil && !e.Type().IsEnum()
	}
	return false
}

// checkConstantFits looks at a constant that is implicitly converted.
func (c *Checker) checkConstantFits(k *ast.Constant, to *types.Type) {
	if !to.IsInteger() || to.Kind == types.Bool || to.Bits >= k.T.Bits && k.T.IsInteger() {
		return
	}
	converted := to.IntFormat().Big
	if k.T.IsFloat() {
		value := foldConversion(k.Value, k.T, to)
		if order, _ := k.T.FloatFormat().Compare(foldConversion(value, to, k.T), k.Value); order != 0 && k == c.floatLiteral {
			c.warnIfRun(diag.LiteralConversion, k.P, nil, "implicit conversion from '%s' to '%s' changes the value to %s", k.T, to, converted(value))
		}
		return
	}
	// Either sign may be meant, as in unsigned char all = -1.
	if n := k.T.IntFormat().Big(k.Value); n.Sign() > 0 && n.BitLen() > int(to.Bits) && k.T.Signed {
		value := converted(foldConversion(k.Value, k.T, to))
		c.warnIfRun(diag.ConstantConversion, k.P, nil, "implicit conversion from '%s' to '%s' changes value from %s to %s", k.T, to, n, value)
	}
}

// checkPointerCast looks at a cast between a pointer and an integer.
func (c *Checker) checkPointerCast(e ast.Expr, to *types.Type, pos source.Pos) {
	from := e.Type()
	_, isConstant := e.(*ast.Constant)
	narrow := func(t *types.Type) bool {
		return t.IsInteger() && t.Size < c.Target.Pointer.Size && t.Kind != types.Bool && !t.IsEnum()
	}
	switch {
	case from.Kind == types.Pointer && narrow(to):
		c.Diag.Warnf(diag.PointerToIntCast, pos, "cast to smaller integer type '%s' from '%s'", to, from)
	case to.Kind == types.Pointer && narrow(from) && !isConstant:
		c.Diag.Warnf(diag.IntToPointerCast, pos, "cast to '%s' from smaller integer type '%s'", to, from)
	}
}

// checkStringComparison looks at the operands of a comparison of pointers.
func (c *Checker) checkStringComparison(x, y ast.Expr, pos source.Pos) {
	isLiteral := func(e ast.Expr) bool {
		address, ok := e.(*ast.Address)
		return ok && stringData(address.X) != nil && !c.Files.InMacro(e.Pos())
	}
	if isLiteral(x) && !isNullPointer(y) || isLiteral(y) && !isNullPointer(x) {
		c.Diag.Warnf(diag.StringCompare, pos, "this compares addresses, not characters: use strcmp to compare with a string literal")
		c.highlight(x, y)
	}
}

// checkReturnedAddress looks at the value of a return statement.
func (c *Checker) checkReturnedAddress(value ast.Expr) {
	if address, ok := ast.Unconverted(value).(*ast.Address); ok && value.Type().Kind == types.Pointer {
		if o := ast.RootObject(address.X); o != nil && o.Storage == ast.Automatic && o.Name != "" && o.Depth == c.blockDepth && !o.Is(ast.Byref) {
			c.Diag.Warnf(diag.ReturnStackAddress, address.P, "address of stack memory associated with local variable '%s' returned", o.Name)
			c.Diag.Notef(o.Pos, "the life of '%s' ends when the function returns", o.Name)
		}
	}
}
