package sema

import (
	"minicc/ast"
	"minicc/dialect"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file follows the pragmas that say how floating-point arithmetic is done.
// One at file scope holds until the next, and one in a function to the end of its scope.

func (c *Checker) defaultFloatRules() ast.FloatRules {
	return ast.FloatRules{DynamicRounding: c.Dialect.RoundingMath, Exceptions: c.Dialect.FPExceptions}
}

// FloatRules returns the rules in force.
func (c *Checker) FloatRules() ast.FloatRules { return c.float }

// SetFloatRules handles a pragma that changes them.
func (c *Checker) SetFloatRules(rules ast.FloatRules, pos source.Pos) {
	c.float = rules
	if f := c.function; f != nil {
		f.body.HasStrictFloat = f.body.HasStrictFloat || rules.IsStrict()
		c.Emit(&ast.FloatPragma{Statement: ast.Statement{P: pos}, Rules: rules})
	}
}

// AccessEnvironment handles #pragma STDC FENV_ACCESS.
func (c *Checker) AccessEnvironment(on bool, pos source.Pos) {
	rules, otherwise := c.float, c.defaultFloatRules()
	rules.DynamicRounding, rules.Exceptions = otherwise.DynamicRounding, otherwise.Exceptions
	if on {
		rules.DynamicRounding, rules.Exceptions = true, dialect.FPExceptionsStrict
	}
	c.SetFloatRules(rules, pos)
}

// PushFloatRules handles #pragma float_control(push).
func (c *Checker) PushFloatRules() { c.floatStack = append(c.floatStack, c.float) }

// PopFloatRules handles #pragma float_control(pop).
func (c *Checker) PopFloatRules(pos source.Pos) {
	last := len(c.floatStack) - 1
	if last < 0 {
		c.Diag.Errorf(pos, "'#pragma float_control(pop)' has no matching push")
		return
	}
	c.SetFloatRules(c.floatStack[last], pos)
	c.floatStack = c.floatStack[:last]
}

// heedsEnvironment reports whether floating-point operations here must be left for run time (C17 F.8.4).
func (c *Checker) heedsEnvironment() bool {
	return c.float.IsStrict() && c.function != nil && !c.translating
}

// translatedValue is staticValue for what has no run time: a static initializer or an integer constant expression.
func (c *Checker) translatedValue(e ast.Expr) ast.Expr {
	outer := c.translating
	c.translating = true
	value := c.staticValue(e)
	c.translating = outer
	return value
}

// mayFoldConversion reports whether the environment is the default, or cannot change a conversion.
func (c *Checker) mayFoldConversion(k *ast.Constant, to *types.Type) bool {
	if !c.heedsEnvironment() || to.Kind == types.Bool {
		return true
	}
	switch from := k.T; {
	case to.IsFloat():
		back := &ast.Constant{Node: k.Node, Value: foldConversion(foldConversion(k.Value, from, to), to, from)}
		same, _ := foldBinary(token.Equal, k, back)
		if from.IsInteger() {
			_, fits := to.FloatFormat().ToInt(foldConversion(k.Value, from, to), from.IntFormat())
			return fits && !same.IsZero()
		}
		return !same.IsZero()
	case from.IsFloat():
		_, fits := from.FloatFormat().ToInt(k.Value, to.IntFormat())
		return fits
	}
	return true
}
