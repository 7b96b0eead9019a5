package sema

import (
	"fmt"

	"minicc/ast"
	"minicc/diag"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// handover is one of the places where a value converts as if by assignment. It words the messages.
type handover uint8

const (
	assigning handover = iota
	initializing
	passing
	returning
)

func (h handover) describe(from, to *types.Type, incompatible string) string {
	return fmt.Sprintf([...]string{
		assigning:    "assigning to %[2]s from %[3]stype %[1]s",
		initializing: "initializing %[2]s with an expression of %[3]stype %[1]s",
		passing:      "passing %[1]s to parameter of %[3]stype %[2]s",
		returning:    "returning %[1]s from a function with %[3]sresult type %[2]s",
	}[h], quoted(from), quoted(to), incompatible) + indirectionAdvice(from, to)
}

// indirectionAdvice says how to mend a value that is one & or * away from the wanted type.
func indirectionAdvice(from, to *types.Type) string {
	switch {
	case to.Kind == types.Pointer && types.CompatibleUnqualified(to.Elem, from):
		return "; take the address with &"
	case from.Kind == types.Pointer && types.CompatibleUnqualified(from.Elem, to):
		return "; dereference with *"
	}
	return ""
}

// convertAsAssigned converts an operand to the value that an object of type to would get (C17 6.5.16.1).
func (c *Checker) convertAsAssigned(e ast.Expr, to *types.Type, how handover) ast.Expr {
	e, to = c.rvalue(e), to.Unqualified
	from := e.Type()
	switch {
	case from.Canonical == to.Canonical && !to.Incomplete:
		return e
	case from.Kind == types.Invalid || to.Kind == types.Invalid:
		return c.bad(e.Pos())
	case to.Incomplete:
	case to.IsArithmetic() && from.IsArithmetic():
		if k, ok := e.(*ast.Constant); ok && c.function != nil {
			c.checkConstantFits(k, to)
		}
		return c.convert(e, to)
	case to.IsAddress() && isNullPointer(e), to.Kind == types.Bool && from.IsAddress():
		return c.convert(e, to)
	case to.Kind == types.Pointer && from.Kind == types.Pointer:
		c.checkPointees(e, to, how)
		return c.convert(e, to)
	case to.Kind == types.Block && from.Kind == types.Block:
		if !compatibleBlocks(from, to) {
			return c.errorf(e.Pos(), "incompatible block pointer types %s", how.describe(from, to, ""))
		}
		return c.convert(e, to)
	case to.Kind == types.Block && from.PointsTo(types.Void), from.Kind == types.Block && to.PointsTo(types.Void):
		return c.convert(e, to)
	case to.Kind == types.Pointer && from.IsInteger():
		c.Diag.Warnf(diag.IntConversion, e.Pos(), "incompatible integer to pointer conversion %s", how.describe(from, to, ""))
		c.highlight(e)
		return c.convert(e, to)
	case to.IsInteger() && from.Kind == types.Pointer:
		c.Diag.Warnf(diag.IntConversion, e.Pos(), "incompatible pointer to integer conversion %s", how.describe(from, to, ""))
		c.highlight(e)
		return c.convert(e, to)
	case to.Kind == types.Vector && from.Kind == types.Vector && to.Size == from.Size:
		return c.builtin(to, e.Pos(), ast.Bitcast, e)
	case to.IsRecord() && types.Compatible(from, to):
		return e
	case how == passing && to.Kind == types.Union && to.Tag.Transparent:
		if field := transparentField(to, e); field != nil {
			return c.unionValue(to, field, c.convert(e, field.Type.Unqualified))
		}
	}
	c.Diag.Errorf(e.Pos(), "%s", how.describe(from, to, "incompatible "))
	c.highlight(e)
	return c.bad(e.Pos())
}

func compatibleBlocks(from, to *types.Type) bool {
	// A result that is an enumeration may be taken as any integer of its size, since inference makes such results.
	own, wanted := *from.Elem.Signature, to.Elem.Signature
	if a, b := own.Result, wanted.Result; a.IsInteger() && b.IsInteger() && a.IsEnum() != b.IsEnum() && a.Size == b.Size {
		own.Result = b
	}
	return types.CompatibleSignatures(&own, wanted) && keepsPromises(&own, wanted)
}

func promisesNoEscape(s *types.Signature, i int) bool {
	return i < len(s.Params) && s.Params[i].NoEscape
}

// keepsPromises reports whether a function does what a caller that sees it through another type may trust it to.
func keepsPromises(own, wanted *types.Signature) bool {
	for i := range wanted.Params {
		if promisesNoEscape(wanted, i) && !promisesNoEscape(own, i) {
			return false
		}
	}
	return own.NoReturn || !wanted.NoReturn
}

// transparentField returns the first member of a transparent union that can take a value, or nil.
func transparentField(union *types.Type, e ast.Expr) *types.Field {
	from := e.Type()
	for i := range union.Tag.Fields {
		field := &union.Tag.Fields[i]
		to := field.Type.Unqualified
		pointers := to.Kind == types.Pointer && from.Kind == types.Pointer &&
			(to.Elem.Kind == types.Void || from.Elem.Kind == types.Void || types.CompatibleUnqualified(to.Elem, from.Elem))
		if pointers || types.Compatible(to, from) || to.IsAddress() && isNullPointer(e) || to.IsArithmetic() && from.IsArithmetic() {
			return field
		}
	}
	return nil
}

func (c *Checker) checkPointees(e ast.Expr, to *types.Type, how handover) {
	from, pos := e.Type(), e.Pos()
	a, b := from.Elem, to.Elem
	switch {
	case a.Kind == types.Function && b.Kind == types.Function && !keepsPromises(a.Signature, b.Signature):
		c.Diag.Warnf(diag.IncompatibleFunctionPointerTypes, pos, "incompatible function pointer types %s: a noreturn or noescape is missing", how.describe(from, to, ""))
	case a.Kind == types.Void || b.Kind == types.Void || types.CompatibleUnqualified(a, b):
		if a.Qualifiers&^b.Qualifiers&^types.Atomic == 0 {
			return
		}
		c.Diag.Warnf(diag.DiscardedQualifiers, pos, "%s discards qualifiers", how.describe(from, to, ""))
	case a.IsInteger() && b.IsInteger() && c.types.UnsignedOf(a) == c.types.UnsignedOf(b) && a.IsAtomic() == b.IsAtomic():
		c.Diag.Warnf(diag.PointerSign, pos, "%s converts between pointers to integer types with different sign", how.describe(from, to, ""))
	case a.Kind == types.Function && b.Kind == types.Function:
		c.Diag.Warnf(diag.IncompatibleFunctionPointerTypes, pos, "incompatible function pointer types %s", how.describe(from, to, ""))
	case differOnlyInQualifiers(a, b):
		c.Diag.Warnf(diag.DiscardedQualifiers, pos, "%s discards qualifiers in nested pointer types", how.describe(from, to, ""))
	default:
		c.Diag.Warnf(diag.IncompatiblePointerTypes, pos, "incompatible pointer types %s", how.describe(from, to, ""))
	}
	c.highlight(e)
}

func differOnlyInQualifiers(a, b *types.Type) bool {
	for a.Kind == types.Pointer && b.Kind == types.Pointer {
		a, b = a.Elem, b.Elem
	}
	return types.CompatibleUnqualified(a, b)
}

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
	case t.IsRecord() && t.Tag.HasConst:
		c.Diag.Errorf(pos, "cannot assign to an object of type '%s', which has a const-qualified data member", t)
	default:
		if element, ok := e.(*ast.Deref); ok {
			c.checkBounds(element)
		}
		return true
	}
	return false
}

func (c *Checker) reportConst(e ast.Expr, pos source.Pos) {
	root := rootObject(e)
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
		c.Diag.Errorf(pos, "cannot assign to member '%s' with const-qualified type '%s'", c.Names.Text(member.Field.Name), e.Type())
	default:
		c.Diag.Errorf(pos, "read-only variable is not assignable: it has type '%s'", e.Type())
	}
}

// Assign checks target = value.
func (c *Checker) Assign(target, value ast.Expr, pos source.Pos) ast.Expr {
	if !c.isModifiable(target, pos) {
		return c.bad(pos)
	}
	t := target.Type()
	if value = c.convertAsAssigned(value, t, assigning); isBad(value) {
		return value
	}
	if t.IsAtomic() {
		return &ast.Atomic{Node: node(t.Unqualified, pos), Operation: ast.AtomicStore, Order: ast.SequentiallyConsistent, Target: target, Value: value}
	}
	e := c.nodes.assigns.New()
	e.T, e.P, e.Target, e.Value = t.Unqualified, pos, target, value
	return e
}

// CompoundAssign checks target op= operand.
func (c *Checker) CompoundAssign(op token.Kind, target, operand ast.Expr, pos source.Pos) ast.Expr {
	if operand = c.rvalue(operand); !c.isModifiable(target, pos) || isBad(operand) {
		return c.bad(pos)
	}
	return c.update(op, target, c.promote(operand), false, pos)
}

// Increment checks ++ or --, for which op is + or -.
func (c *Checker) Increment(op token.Kind, target ast.Expr, postfix bool, pos source.Pos) ast.Expr {
	if !c.isModifiable(target, pos) {
		return c.bad(pos)
	}
	if t := target.Type(); !t.IsArithmetic() && t.Kind != types.Pointer && t.Kind != types.Vector {
		return c.errorf(pos, "cannot increment or decrement value of type '%s'", t)
	}
	return c.update(op, target, c.integer(c.types.Int, pos, 1), postfix, pos)
}

// update writes target = target op operand as a computation on placeholders, so that the ordinary rules type it.
func (c *Checker) update(op token.Kind, target, operand ast.Expr, yieldsOld bool, pos source.Pos) ast.Expr {
	t := target.Type()
	e := c.newUpdate(target, operand, yieldsOld, pos)
	old := c.placeholder(e.T, true, pos)
	if bitField(target) != nil {
		old = c.convert(old, c.promotedType(target))
	}
	right := operand
	if _, isConstant := operand.(*ast.Constant); !isConstant {
		right = c.placeholder(operand.Type(), false, pos)
	}
	if e.Compute = c.convertAsAssigned(c.Binary(op, old, right, pos), t, assigning); isBad(e.Compute) {
		return e.Compute
	}
	c.markFusion(e.Compute, operand)
	if t.IsAtomic() {
		e.Order = ast.SequentiallyConsistent
		if isWrapping(op) && isPlainInteger(t) && operand.Type().IsInteger() {
			c.simplifyAtomicUpdate(e, op, c.convert(operand, e.T))
		}
	}
	return e
}

func (c *Checker) newUpdate(target, operand ast.Expr, yieldsOld bool, pos source.Pos) *ast.Update {
	e := c.nodes.updates.New()
	e.T, e.P, e.Target, e.Operand, e.YieldsOld = target.Type().Unqualified, pos, target, operand, yieldsOld
	return e
}

func (c *Checker) placeholder(t *types.Type, isOld bool, pos source.Pos) ast.Expr {
	return c.nodes.placeholders.Put(ast.Placeholder{Node: node(t, pos), IsOld: isOld})
}

// isWrapping reports whether the low bits of op's result depend only on the low bits of its operands.
func isWrapping(op token.Kind) bool {
	return op == token.Plus || op == token.Minus || op == token.Amp || op == token.Pipe || op == token.Caret
}

// isPlainInteger reports whether t is an integer type whose every bit counts.
func isPlainInteger(t *types.Type) bool { return t.IsInteger() && int64(t.Bits) == t.Size*8 }

// simplifyAtomicUpdate makes e one operation on the target's bits. That wraps, as atomic arithmetic must (C17 7.17.7.5p3).
func (c *Checker) simplifyAtomicUpdate(e *ast.Update, op token.Kind, operand ast.Expr) {
	bits := c.types.IntegerOfSize(e.T.Size, false)
	old, right := c.convert(c.placeholder(e.T, true, e.P), bits), c.placeholder(bits, false, e.P)
	e.Op, e.Operand, e.Compute = op, c.convert(operand, bits), c.convert(c.binary(op, bits, old, right, e.P), e.T)
}
