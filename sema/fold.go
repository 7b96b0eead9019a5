package sema

import (
	"minicc/ast"
	"minicc/constant"
	"minicc/diag"
	"minicc/token"
	"minicc/types"
)

// This file applies operators to constants. It is the only place that does:
// the operators call it as they build the tree, and staticValue calls it for
// what only turns out to be constant once variables and addresses are followed.

// foldConversion converts between real and address types.
func foldConversion(v constant.Value, from, to *types.Type) constant.Value {
	switch {
	case to.Kind == types.Bool:
		return constant.Bool(ast.IsNonzero(v, from))
	case from.IsFloat() && to.IsFloat():
		return to.FloatFormat().Convert(v, from.FloatFormat())
	case from.IsFloat():
		n, _ := from.FloatFormat().ToInt(v, to.IntFormat())
		return n
	case to.IsFloat():
		return to.FloatFormat().FromInt(v, from.IntFormat())
	}
	return to.IntFormat().Convert(v, from.IntFormat())
}

func foldUnary(op token.Kind, k *ast.Constant) constant.Value {
	switch format := k.T.IntFormat(); {
	case op == token.Not:
		return constant.Bool(!k.IsTrue())
	case k.T.IsFloat():
		return k.T.FloatFormat().Negate(k.Value)
	case op == token.Minus:
		v, _ := format.Binary(token.Minus, constant.Value{}, k.Value)
		return v
	default:
		v, _ := format.Binary(token.Caret, k.Value, format.FromInt64(-1))
		return v
	}
}

// foldBinary fails if the operation has no defined result.
func foldBinary(op token.Kind, x, y *ast.Constant) (constant.Value, bool) {
	t := x.T
	switch {
	case ast.IsComparison(op) && t.IsFloat():
		order, ordered := t.FloatFormat().Compare(x.Value, y.Value)
		return constant.Bool(ordered && ast.Satisfies(op, order) || !ordered && op == token.NotEqual), true
	case ast.IsComparison(op):
		return constant.Bool(ast.Satisfies(op, t.IntFormat().Compare(x.Value, y.Value))), true
	case t.IsFloat():
		return t.FloatFormat().Binary(op, x.Value, y.Value), true
	case op == ast.ExactDivision:
		op = token.Slash
	}
	return t.IntFormat().Binary(op, x.Value, y.Value)
}

// integerConstant returns the value of an integer constant expression, or nil after an error.
func (c *Checker) integerConstant(e ast.Expr) *ast.Constant {
	switch e = c.rvalue(e); {
	case isBad(e):
	case !e.Type().IsInteger():
		c.Diag.Errorf(e.Pos(), "integer constant expression must have integer type, not '%s'", e.Type())
	default:
		if k, ok := c.foldInteger(e); ok {
			return k
		}
		c.Diag.Errorf(e.Pos(), "expression is not an integer constant expression")
	}
	return nil
}

// foldInteger evaluates an integer that must be constant. The operators have already folded all that ISO C calls so.
func (c *Checker) foldInteger(e ast.Expr) (k *ast.Constant, ok bool) {
	k, ok = c.translatedValue(e).(*ast.Constant)
	if ok && e != ast.Expr(k) && !asksIfConstant(e) {
		c.Extension(diag.GNUFoldingConstant, e.Pos(), "folding this expression to an integer constant")
	}
	return k, ok
}

// smallInteger is integerConstant for a count or size.
func (c *Checker) smallInteger(e ast.Expr) (int64, bool) {
	if k := c.integerConstant(e); k != nil {
		return k.Saturated(), true
	}
	return 0, false
}

// asksIfConstant recognises __builtin_constant_p(x) ? a : b, which is a constant wherever one is wanted.
func asksIfConstant(e ast.Expr) bool {
	if choice, ok := e.(*ast.Conditional); ok {
		e = choice.Test
	}
	question, ok := e.(*ast.Builtin)
	return ok && question.Operation == ast.IsConstant
}
