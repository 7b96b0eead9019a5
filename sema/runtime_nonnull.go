package sema

import (
	"slices"

	"minicc/ast"
	"minicc/sanitize"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file lists the run-time checks of pointers that must not be null. A report says where that was promised.

// promises is where the attributes nonnull and returns_nonnull and the keyword _Nonnull are written.
type promises struct {
	ofFunction map[*ast.Object][]promise
	attributes map[source.Pos]source.Pos // by the place of a parameter
	keywords   map[source.Pos]source.Pos // by the place of a parameter or a defined function
	written    []source.Pos              // each keyword
}

type promise struct {
	covers ast.NonNull
	pos    source.Pos
}

// NoteNonNull is told of each _Nonnull.
func (c *Checker) NoteNonNull(pos source.Pos) {
	if c.runtime != nil {
		c.runtime.written = append(c.runtime.written, pos)
	}
}

// promiseNonNull applies an attribute of a function.
func (c *Checker) promiseNonNull(function *ast.Object, covers ast.NonNull, pos source.Pos) {
	function.NonNull |= covers
	if r := c.runtime; r != nil {
		r.ofFunction[function] = append(r.ofFunction[function], promise{covers, pos})
	}
}

// notePromises finds those of a declaration, between its start and its name.
func (c *Checker) notePromises(s *Specifiers, d *Declarator) {
	r := c.runtime
	if a := attributeOfKind(s, d, nonNullAttribute); a != nil {
		r.attributes[d.Pos] = a.pos
	}
	for _, pos := range slices.Backward(r.written) {
		if c.Files.Before(pos, s.Pos) {
			return
		}
		if !c.Files.Before(d.Pos, pos) || d.Name == 0 {
			r.keywords[d.Pos] = pos
			return
		}
	}
}

// promisedAt returns the first attribute of a function that covers something. The function may be nil.
func (r *runtimeChecks) promisedAt(function *ast.Object, covers func(ast.NonNull) bool) source.Pos {
	for _, p := range r.ofFunction[function] {
		if covers(p.covers) {
			return p.pos
		}
	}
	return source.NoPos
}

func isNonNull(t *types.Type) bool { return t.Traits&types.NonNull != 0 && t.IsAddress() }

// noteArguments checks those of a call. The function is nil unless the call names one.
func (c *Checker) noteArguments(args []ast.Expr, signature *types.Signature, function *ast.Object) {
	r := c.runtime
	for i, arg := range args {
		if !arg.Type().IsAddress() {
			continue
		}
		var param types.Param
		if i < len(signature.Params) {
			param = signature.Params[i]
		}
		check := ast.Check{Kind: ast.ArgumentCheck, Pos: r.centre(arg), Number: int64(i + 1)}
		check.Related = r.attributes[param.Pos]
		if check.Related == source.NoPos {
			check.Related = r.promisedAt(function, func(n ast.NonNull) bool { return n.Argument(i) })
		}
		if check.Related != source.NoPos {
			check.Names = c.wanted(sanitize.NonnullAttribute)
		}
		if check.Names == 0 && param.Type != nil && isNonNull(param.Type) {
			check.Names, check.Related = sanitize.NullabilityArg, r.keywords[param.Pos]
		}
		c.note(arg, check)
	}
}

// noteAssigned checks a value that is given to an object of type t.
func (c *Checker) noteAssigned(value ast.Expr, t *types.Type, pos source.Pos) {
	if isNonNull(t) {
		c.note(value, ast.Check{Kind: ast.AssignedCheck, Names: sanitize.NullabilityAssign, Pos: pos, Type: t})
	}
}

// noteResult checks what a return statement returns. _Nonnull holds only if it does for the parameters.
func (c *Checker) noteResult(value ast.Expr, pos source.Pos) {
	r, f := c.runtime, c.function
	if !f.result.IsAddress() {
		return
	}
	check := ast.Check{Kind: ast.ResultCheck, Pos: pos, Related: r.promisedAt(f.object, ast.NonNull.Result)}
	if check.Related != source.NoPos {
		check.Names = c.wanted(sanitize.ReturnsNonnullAttribute)
	}
	if check.Names == 0 && isNonNull(f.result) {
		check.Names, check.Related = sanitize.NullabilityReturn, r.keywords[f.object.Pos]
		check.Operand = c.truthValue(pos, true)
		for _, param := range f.body.Params {
			if isNonNull(param.Type) {
				and := ast.Node{T: c.types.Int, P: pos, Op: token.AndAnd}
				check.Operand = &ast.Logical{Node: and, X: check.Operand, Y: c.rvalue(c.ref(param, pos))}
			}
		}
	}
	c.note(value, check)
}
