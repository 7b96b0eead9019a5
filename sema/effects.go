package sema

import "minicc/ast"

// hasEffects reports whether evaluating e might do more than yield a value.
func hasEffects(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Constant, *ast.Ref, *ast.StaticAddress, *ast.LabelAddress:
		return false
	case *ast.Load:
		return e.X.Type().IsVolatile() || hasEffects(e.X)
	case *ast.Address:
		return hasEffects(e.X)
	case *ast.Deref:
		return hasEffects(e.X)
	case *ast.Member:
		return hasEffects(e.X)
	case *ast.Convert:
		return hasEffects(e.X)
	case *ast.Unary:
		return hasEffects(e.X)
	case *ast.Offset:
		return hasEffects(e.Index) || hasEffects(e.Pointer)
	case *ast.Binary:
		return hasEffects(e.Y) || hasEffects(e.X)
	case *ast.Logical:
		return hasEffects(e.Y) || hasEffects(e.X)
	case *ast.Comma:
		return hasEffects(e.Y) || hasEffects(e.X)
	case *ast.Conditional:
		return hasEffects(e.Test) || hasEffects(e.Then) || hasEffects(e.Else)
	}
	return true
}
