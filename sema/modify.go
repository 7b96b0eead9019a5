package sema

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file holds the operators that modify an object: assignment, compound assignment, ++ and --.

// isModifiable reports whether e is a modifiable lvalue (C17 6.3.2.1p1), and if not says why.
func (c *Checker) isModifiable(e ast.Expr, pos source.Pos) bool {
	switch t := e.Type(); {
	case t.Kind == types.Invalid:
	case !ast.IsLvalue(e):
		c.Diag.Errorf(pos, "expression is not assignable")
		c.highlight(e)
	case t.Kind == types.Array:
		c.Diag.Errorf(pos, "array type '%s' is not assignable; copy its elements, with memcpy or strcpy", t)
	case t.Kind == types.Function:
		c.Diag.Errorf(pos, "non-object type '%s' is not assignable", t)
	case t.Incomplete:
		c.Diag.Errorf(pos, "incomplete type '%s' is not assignable", t)
	case t.IsConst():
		c.reportConst(e, pos)
	case t.IsRecord() && t.Tag.MemberQualifiers&types.Const != 0:
		c.Diag.Errorf(pos, "cannot assign to an object of type '%s', which has a const-qualified data member", t)
	default:
		return true
	}
	return false
}

func (c *Checker) reportConst(e ast.Expr, pos source.Pos) {
	root := ast.RootObject(e)
	_, isVariable := e.(*ast.Ref)
	member, isMember := e.(*ast.Member)
	switch {
	case c.isCaptured(e) && !root.Type.IsConst():
		c.Diag.Errorf(pos, "variable is not assignable (missing __block type specifier)")
		c.Diag.Notef(root.Pos, "the block has a const copy of '%s'; declare it __block to share it", root.Name)
	case isVariable:
		c.Diag.Errorf(pos, "cannot assign to variable '%s' with const-qualified type '%s'", root.Name, e.Type())
		c.Diag.Notef(root.Pos, "'%s' is declared const here", root.Name)
	case isMember:
		c.Diag.Errorf(pos, "cannot assign to member '%s' with const-qualified type '%s'",
			c.Names.Text(member.Field.Name), e.Type())
	default:
		c.Diag.Errorf(pos, "read-only variable is not assignable: it has type '%s'", e.Type())
	}
}

// Assign checks target = value.
func (c *Checker) Assign(target, value ast.Expr, pos source.Pos) ast.Expr {
	if isOutsideMemory(target) {
		return c.modifyOutsideMemory(target, value, pos, func(x, y ast.Expr) ast.Expr { return c.Assign(x, y, pos) })
	}
	if !c.isModifiable(target, pos) {
		return c.bad(pos)
	}
	c.noteStore(target)
	t := target.Type()
	value = c.storedValue(target, value, pos)
	if ast.IsBad(value) {
		return value
	}
	if t.IsAtomic() {
		return &ast.Atomic{
			Node: node(t.Unqualified, pos), Operation: ast.AtomicStore, Order: ast.SequentiallyConsistent,
			Target: target, Value: value,
		}
	}
	e := c.nodes.assigns.New()
	e.T, e.P = t.Unqualified, pos
	e.Target = target
	e.Value = value
	return e
}

// CompoundAssign checks target op= operand.
func (c *Checker) CompoundAssign(op token.Kind, target, operand ast.Expr, pos source.Pos) ast.Expr {
	if isOutsideMemory(target) {
		apply := func(x, y ast.Expr) ast.Expr { return c.CompoundAssign(op, x, y, pos) }
		return c.modifyOutsideMemory(target, operand, pos, apply)
	}
	operand = c.rvalue(operand)
	if !c.isModifiable(target, pos) || ast.IsBad(operand) {
		return c.bad(pos)
	}
	if target.Type().Kind == types.Bool && operand.Type().Kind == types.Pointer && op == token.Plus {
		c.Extension(diag.Nonstandard, pos, "adding a pointer to a '_Bool'")
	}
	c.noteStore(target)
	return c.update(op, target, c.promote(operand), false, pos)
}

// Increment checks ++ or --, for which op is + or -.
func (c *Checker) Increment(op token.Kind, target ast.Expr, postfix bool, pos source.Pos) ast.Expr {
	if isOutsideMemory(target) {
		apply := func(x, _ ast.Expr) ast.Expr { return c.Increment(op, x, postfix, pos) }
		return c.modifyOutsideMemory(target, c.truthValue(pos, true), pos, apply)
	}
	if !c.isModifiable(target, pos) {
		return c.bad(pos)
	}
	if t := target.Type(); !t.IsArithmetic() && t.Kind != types.Pointer && t.Kind != types.Vector {
		return c.errorf(pos, "cannot increment or decrement value of type '%s'", t)
	} else if t.Kind == types.Complex {
		c.Extension(diag.C2yExtensions, pos, "incrementing or decrementing a complex number")
	}
	return c.update(op, target, c.integer(c.types.Int, pos, 1), postfix, pos)
}

// update writes target = target op operand as a computation on placeholders, so that the ordinary rules type it.
func (c *Checker) update(op token.Kind, target, operand ast.Expr, yieldsOld bool, pos source.Pos) ast.Expr {
	t, written := target.Type(), operand.Type()
	hasExcess := excessOf(operand) != nil && c.hasExcess(t)
	if hasExcess {
		operand = excessOf(operand)
	}
	e := c.newUpdate(target, operand, yieldsOld, pos)
	old := c.placeholder(e.T, true, pos)
	if ast.BitField(target) != nil {
		old = c.convert(old, c.promotedType(target))
	}
	right := operand
	if k, isConstant := operand.(*ast.Constant); !isConstant || c.runtime != nil && c.runtime.Unfolded[k] != nil {
		right = c.placeholder(operand.Type(), false, pos)
	}
	if c.runtime != nil {
		c.noteUpdate(target, operand, right, pos)
	}
	if hasExcess && t.Kind == types.Vector { // no rule would widen the other operand to match
		right = c.dropExcess(right, written, pos)
	}
	e.Compute = c.storedValue(target, c.Infix(op, old, right, pos), pos)
	if ast.IsBad(e.Compute) {
		return e.Compute
	}
	c.markFusion(e.Compute, operand)
	if t.IsAtomic() {
		e.Order = ast.SequentiallyConsistent
		if isWrapping(op) && t.IsPlainInteger() && operand.Type().IsInteger() {
			c.simplifyAtomicUpdate(e, op, c.convert(operand, e.T))
		}
	}
	return e
}

func (c *Checker) newUpdate(target, operand ast.Expr, yieldsOld bool, pos source.Pos) *ast.Update {
	e := c.nodes.updates.New()
	e.T, e.P = target.Type().Unqualified, pos
	e.Target = target
	e.Operand = operand
	e.YieldsOld = yieldsOld
	return e
}

func (c *Checker) placeholder(t *types.Type, isOld bool, pos source.Pos) ast.Expr {
	return c.nodes.placeholders.Put(ast.Placeholder{Node: node(t, pos), IsOld: isOld})
}

// isWrapping reports whether the low bits of op's result depend only on the low bits of its operands.
func isWrapping(op token.Kind) bool {
	return op == token.Plus || op == token.Minus || op == token.Amp || op == token.Pipe || op == token.Caret
}

// simplifyAtomicUpdate makes e one operation on the target's bits. That wraps, as atomic arithmetic
// must (C17 7.17.7.5p3).
func (c *Checker) simplifyAtomicUpdate(e *ast.Update, op token.Kind, operand ast.Expr) {
	bits := c.types.IntegerOfSize(e.T.Size, false)
	old, right := c.convert(c.placeholder(e.T, true, e.P), bits), c.placeholder(bits, false, e.P)
	e.Op = op
	e.Operand = c.convert(operand, bits)
	e.Compute = c.convert(c.binary(op, bits, old, right, e.P), e.T)
}

// atomicFetch returns the update of a builtin such as __atomic_fetch_add, without its memory order.
// Tilde stands for nand, and Less and Greater for min and max.
func (c *Checker) atomicFetch(op token.Kind, target, operand ast.Expr, pos source.Pos) *ast.Update {
	e := c.newUpdate(target, operand, false, pos)
	t := e.T
	if isWrapping(op) && (t.IsPlainInteger() || t.Kind == types.Pointer) {
		c.simplifyAtomicUpdate(e, op, operand)
		return e
	}
	old, right := c.placeholder(t, true, pos), c.placeholder(operand.Type(), false, pos)
	if t.Kind == types.Pointer {
		old, right = c.convert(old, c.types.Size), c.convert(right, c.types.Size)
	}
	switch op {
	case token.Less, token.Greater:
		e.Compute = c.Conditional(c.Binary(op, old, right, pos), old, right, pos)
	case token.Tilde:
		e.Compute = c.Unary(token.Tilde, c.Binary(token.Amp, old, right, pos), pos)
	default:
		e.Compute = c.Binary(op, old, right, pos)
	}
	e.Compute = c.convert(e.Compute, t)
	return e
}
