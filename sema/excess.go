package sema

import (
	"minicc/ast"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// Where FLT_EVAL_METHOD is 0, arithmetic on _Float16 has the range and precision of float (C23 H.3). Each operation
// is done in float under a conversion that is marked, and the next operation looks through that conversion.
// The same goes for __bf16 on every target, and as in clang for the lanes of a vector.

// hasExcess reports whether arithmetic of type t is done in a wider type.
func (c *Checker) hasExcess(t *types.Type) bool {
	kind := t.Component().Kind
	roundsEach := c.types.Target.RoundsEachHalf || c.Dialect.NoExcessPrecision
	return kind == types.Float16 && !roundsEach || kind == types.BFloat16
}

// excessOf returns the wider value that e rounds, or nil.
func excessOf(e ast.Expr) ast.Expr {
	if rounding, ok := e.(*ast.Convert); ok && rounding.Marks&ast.DropsExcess != 0 {
		return rounding.X
	}
	return nil
}

func (c *Checker) evaluationType(t *types.Type) *types.Type {
	float := c.types.Basic(types.Float)
	switch t.Kind {
	case types.Complex:
		return c.types.ComplexOf(float)
	case types.Vector:
		return c.types.WithLanes(t, float)
	}
	return float
}

// unrounded returns an operand of arithmetic of type t, in the type in which that is done.
func (c *Checker) unrounded(e ast.Expr, t *types.Type) ast.Expr {
	wide := excessOf(e)
	if wide == nil {
		wide = c.convertOperand(e, t)
	}
	return c.convertOperand(wide, c.evaluationType(t))
}

func (c *Checker) dropExcess(wide ast.Expr, t *types.Type, pos source.Pos) ast.Expr {
	rounding := node(t, pos)
	if !c.Dialect.NoExcessPrecision { // or else __bf16 is still computed in float, and no one looks through this
		rounding.Marks |= ast.DropsExcess
	}
	return c.nodes.converts.Put(ast.Convert{Node: rounding, X: wide})
}

func (c *Checker) arithmeticWithExcess(op token.Kind, t *types.Type, x, y ast.Expr, pos source.Pos) ast.Expr {
	wide := c.binary(op, c.evaluationType(t), c.unrounded(x, t), c.unrounded(y, t), pos)
	return c.dropExcess(wide, t, pos)
}
