package sema

import (
	"cmp"

	"minicc/ast"
	"minicc/diag"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file warns of what is declared and not used, of what is computed and thrown away, and of what should not be used.
// After an error it says nothing of the first, since the use may have been in what went wrong.

// checkUsed looks at a local whose scope is ending, and which has never been read.
func (c *Checker) checkUsed(o *ast.Object) {
	switch {
	case o.Name == "" || o.Linkage != ast.NoLinkage || o.Is(ast.MaybeUnused|ast.Used) || c.Diag.HasErrors():
	case o.Is(ast.Parameter) && o.Uses == 0:
		if !c.function.object.Is(ast.Naked) {
			c.Diag.Warnf(diag.UnusedParameter, o.Pos, "unused parameter '%s'", o.Name)
		}
	case o.Uses == 0:
		c.Diag.Warnf(diag.UnusedVariable, o.Pos, "unused variable '%s'", o.Name)
	case o.Type.IsVolatile() || o.Storage != ast.Automatic || o.Is(ast.Byref):
	case o.Is(ast.Parameter):
		c.Diag.Warnf(diag.UnusedButSetParameter, o.Pos, "parameter '%s' set but not used", o.Name)
	default:
		c.Diag.Warnf(diag.UnusedButSetVariable, o.Pos, "variable '%s' set but not used", o.Name)
	}
}

// checkUsedGlobal looks at a function or variable with internal linkage, at the end of the unit.
func (c *Checker) checkUsedGlobal(o *ast.Object) {
	if o.Uses > 0 && o.Kind == ast.Func && !o.Is(ast.Defined|ast.WeakRef) && !c.Diag.HasErrors() {
		c.Diag.Warnf(diag.UndefinedInternal, o.Pos, "function '%s' has internal linkage but is not defined", o.Name)
	}
	if o.Uses > 0 || !o.Is(ast.Defined) || o.Is(ast.MaybeUnused|ast.Used|ast.Constructor|ast.Destructor) || c.Diag.HasErrors() {
		return
	}
	// A header offers its inline functions and variables to many files, and need not be wanted by all.
	switch inHeader := len(c.Files.IncludeStack(o.Pos)) > 0; {
	case inHeader && (o.Kind != ast.Func || o.Is(ast.Inline)):
	case o.Kind == ast.Func:
		c.Diag.Warnf(diag.UnusedFunction, o.Pos, "unused function '%s'", o.Name)
	case o.Type.IsConst():
		c.Diag.Warnf(diag.UnusedConstVariable, o.Pos, "unused variable '%s'", o.Name)
	default:
		c.Diag.Warnf(diag.UnusedVariable, o.Pos, "unused variable '%s'", o.Name)
	}
}

// checkDiscarded looks at an expression that is evaluated only for its effects.
func (c *Checker) checkDiscarded(e ast.Expr) {
	var target ast.Expr
	switch e := e.(type) {
	case *ast.Assign:
		target = e.Target
	case *ast.Update:
		target = e.Target
	case *ast.Call:
		if function := ast.NamedFunction(e.Callee); function != nil && function.Is(ast.NoDiscard) && e.T.Kind != types.Void {
			c.Diag.Warnf(diag.UnusedResult, e.P, "ignoring return value of '%s', which is declared nodiscard or warn_unused_result", function.Name)
		} else if e.T.Tag != nil && e.T.Tag.NoDiscard {
			c.Diag.Warnf(diag.UnusedResult, e.P, "ignoring return value of type '%s', which is declared nodiscard", e.T)
		}
	case *ast.Comma:
		if e.Op == token.Comma && !c.Files.InMacro(e.X.Pos()) {
			c.checkDiscarded(e.X)
			c.checkDiscarded(e.Y)
		}
	case *ast.Binary, *ast.Unary, *ast.Offset, *ast.Address, *ast.Ref, *ast.Member, *ast.Deref, *ast.Load:
		c.reportUnusedValue(e)
	}
	if ref, ok := target.(*ast.Ref); ok {
		ref.Object.Writes++
	}
}

func (c *Checker) reportUnusedValue(e ast.Expr) {
	if load, ok := e.(*ast.Load); ok {
		e = load.X
	}
	// A macro often has a value that only some of its users want.
	if t := e.Type(); t.Kind == types.Void || t.Kind == types.Invalid || t.IsVolatile() || c.Files.InMacro(e.Pos()) || c.unevaluated > 0 {
		return
	}
	h := hazard{warning: diag.UnusedValue, pos: e.Pos(), message: "expression result unused", operands: []ast.Expr{e}}
	comparison, _ := e.(*ast.Binary)
	switch {
	case comparison != nil && comparison.Op == token.Equal:
		h.warning, h.message = diag.UnusedComparison, "equality comparison result unused; did you mean '='?"
	case e.Type().Kind == types.Function:
		h.message += "; a call needs parentheses"
	case comparison != nil && comparison.Op == token.NotEqual && hasEffects(e):
		return // what is left of a logical operator with a constant operand
	}
	c.hold(h)
}

// checkAvailable looks at the use of something that is deprecated or unavailable.
func (c *Checker) checkAvailable(name string, notice *types.Notice, declared, pos source.Pos) {
	reason := ""
	if notice.Reason != "" {
		reason = ": " + notice.Reason
	}
	switch {
	case notice.Unavailable:
		c.Diag.Errorf(pos, "'%s' is unavailable%s", name, reason)
	case c.function != nil && c.function.object.Is(ast.Deprecated):
		return
	default:
		c.Diag.Warnf(diag.DeprecatedDeclarations, pos, "'%s' is deprecated%s", name, reason)
	}
	c.Diag.Notef(declared, "'%s' has been marked so here", name)
}

// noticeOf returns what some attributes say against using a declaration, or nil.
func noticeOf(lists ...[]Attribute) *types.Notice {
	for _, list := range lists {
		for _, a := range list {
			if a.kind == deprecatedAttribute {
				return &types.Notice{Reason: a.text, Unavailable: a.name == "unavailable"}
			}
		}
	}
	return nil
}

func setNotice(o *ast.Object, notice *types.Notice) {
	if notice != nil {
		o.Flags, details(o).Notice = o.Flags|ast.Deprecated, notice
	}
}

// checkShadow looks at a local variable or parameter that is about to hide another variable.
func (c *Checker) checkShadow(o, hidden *ast.Object) {
	if hidden == nil || hidden.Kind != ast.Variable || !c.Diag.Enabled(diag.Shadow, o.Pos) || c.Files.InSystemHeader(hidden.Pos) {
		return
	}
	what := "local variable"
	if hidden.Linkage != ast.NoLinkage {
		what = "variable in the global scope"
	}
	c.Diag.Warnf(diag.Shadow, o.Pos, "declaration shadows a %s", what)
	c.Diag.Notef(cmp.Or(hidden.Pos, o.Pos), "previous declaration is here")
}
