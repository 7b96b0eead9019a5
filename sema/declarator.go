package sema

import (
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/dialect"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// A declarator reads from the name outwards: in int *a[3], a is an array of
// pointers. The parser reports the steps in that order, and the type is built
// in the opposite one, from the specifiers inwards.

// Declarator is a name, if there is one, and the steps that lead from it to the specifiers.
type Declarator struct {
	Name       token.Name
	Pos        source.Pos
	Attributes []Attribute
	AsmLabel   ast.Expr

	first int // where its steps begin in Checker.derivations
}

type derivation struct {
	kind       types.Kind
	qualifiers types.Qualifiers
	pos        source.Pos
	array      ArrayBound
	parameters Parameters
}

// ArrayBound is what stands between the brackets of an array declarator.
type ArrayBound struct {
	Length       ast.Expr // nil if absent
	Static, Star bool
}

// Parameters is a function declarator's parameter list.
type Parameters struct {
	Variadic bool

	prototyped   bool
	identifiers  bool // an old-style list of names
	list         []types.Param
	bindings     []binding  // what the list declares, for a definition to bring back
	bounds       []ast.Expr // evaluated on entry to a definition
	firstParam   int
	firstBound   int
	star         source.Pos // of a [*], which a definition may not have
	voidPosition source.Pos
}

// TypeName is a type as written in a cast or sizeof, with the array bounds that it evaluates.
type TypeName struct {
	Type   *types.Type
	bounds []ast.Expr
}

// declaratorRole says what a declarator declares, where that changes its meaning.
type declaratorRole uint8

const (
	plainRole     declaratorRole = iota
	parameterRole                // its outermost array becomes a pointer
	fixedSizeRole                // a bound is folded if at all possible, as in GNU C
)

// BeginDeclarator prepares d for a declarator that starts at pos.
func (c *Checker) BeginDeclarator(d *Declarator, pos source.Pos) {
	*d = Declarator{Pos: pos, first: len(c.derivations)}
}

// DerivePointer adds a * or, if isBlock, a ^ to the current declarator.
func (c *Checker) DerivePointer(isBlock bool, qualifiers types.Qualifiers, pos source.Pos) {
	kind := types.Pointer
	if isBlock {
		kind = types.Block
		c.requireBlocks(pos)
	}
	c.derivations = append(c.derivations, derivation{kind: kind, qualifiers: qualifiers, pos: pos})
}

// DeriveArray adds brackets to the current declarator.
func (c *Checker) DeriveArray(bound ArrayBound, qualifiers types.Qualifiers, pos source.Pos) {
	c.derivations = append(c.derivations, derivation{kind: types.Array, qualifiers: qualifiers, pos: pos, array: bound})
}

// BeginParameters opens the scope of a parameter list.
func (c *Checker) BeginParameters(p *Parameters) {
	c.openScope()
	*p = Parameters{firstParam: len(c.params), firstBound: len(c.bounds)}
	c.prototype = c.depth
}

// AddParameter adds a declared parameter to the open list.
func (c *Checker) AddParameter(p *Parameters, s *Specifiers, d *Declarator) {
	param := c.parameter(s, d)
	p.prototyped = true
	if param.Type.Kind == types.Void {
		if d.Name == 0 && param.Type.Qualifiers == 0 && p.voidPosition == source.NoPos {
			p.voidPosition = s.Pos
			return
		}
		param.Type = c.typeErrorf(d.Pos, "argument may not have 'void' type")
	}
	c.describeParameter(c.declareParameter(d.Name, d.Pos, param.Type), s, d, param.Written)
	param.Type = c.withoutAccessQualifiers(param.Type)
	c.params = append(c.params, param)
}

// AddParameterName adds a name to an old-style list. Its type comes later.
func (c *Checker) AddParameterName(p *Parameters, name token.Name, pos source.Pos) {
	p.identifiers = true
	c.declareParameter(name, pos, nil)
}

func (c *Checker) declareParameter(name token.Name, pos source.Pos, t *types.Type) *ast.Object {
	o := c.newLocal(c.Names.Text(name), pos, t)
	o.Flags = ast.Parameter
	if previous := c.lookupHere(name).object; previous != nil {
		c.Diag.Errorf(pos, "redefinition of parameter '%s'", o.Name)
		c.notePrevious(previous)
	}
	c.bind(name, o)
	return o
}

// describeParameter records what a parameter's declaration says besides its type.
func (c *Checker) describeParameter(o *ast.Object, s *Specifiers, d *Declarator, written *types.Type) {
	applyStorageWords(o, s.words&Register)
	if written.Kind == types.Array && written.Typedef == nil {
		o.Flags |= ast.ArrayParameter
	}
	if len(s.Attributes)+len(d.Attributes) > 0 {
		o.Flags |= flagsOf(s.Attributes, d.Attributes) & ast.MaybeUnused
		if align := c.requestedAlign(s, d, o.Type); align != 0 {
			details(o).Align = align
		}
	}
}

// parameter returns the adjusted type of a parameter (C17 6.7.6.3p7).
func (c *Checker) parameter(s *Specifiers, d *Declarator) types.Param {
	if s.words&(storageClasses&^Register) != 0 {
		c.Diag.Errorf(s.Pos, "invalid storage class specifier in function declarator")
	}
	c.rejectFunctionSpecifiers(s)
	var qualifiers types.Qualifiers
	if len(c.derivations) > d.first {
		qualifiers = c.derivations[d.first].qualifiers
	}
	param := types.Param{Pos: d.Pos, Written: c.declaredType(s, d, parameterRole)}
	switch param.Type = param.Written; param.Type.Kind {
	case types.Array:
		param.Type = c.types.Qualify(c.types.PointerTo(param.Type.Elem), qualifiers)
	case types.Function:
		param.Type = c.types.PointerTo(param.Type)
	}
	for a := range attributesOf(s, d) {
		switch a.kind {
		case noEscapeAttribute:
			param.NoEscape = true
		case blocksAttribute:
			c.Diag.Errorf(a.pos, "__block attribute not allowed, only allowed on local variables")
		case alignasAttribute:
			c.Diag.Errorf(a.pos, "'_Alignas' attribute cannot be applied to a function parameter")
		}
	}
	return param
}

// withoutAccessQualifiers drops the qualifiers that are no part of a function's type.
func (c *Checker) withoutAccessQualifiers(t *types.Type) *types.Type {
	return c.types.Qualify(t.Unqualified, t.Qualifiers&types.Atomic)
}

// DeriveFunction closes a parameter list and adds it to the current declarator.
func (c *Checker) DeriveFunction(p *Parameters, pos source.Pos) {
	p.list = c.nodes.params.Clone(c.params[p.firstParam:])
	c.params = c.params[:p.firstParam]
	switch {
	case p.voidPosition != source.NoPos && (len(p.list) > 0 || p.Variadic):
		c.Diag.Errorf(p.voidPosition, "'void' must be the first and only parameter if specified")
	case p.Variadic && len(p.list) == 0 && !c.atLeast(dialect.C23):
		c.Diag.Errorf(pos, "ISO C requires a named parameter before '...'")
	}
	p.prototyped = p.prototyped || c.atLeast(dialect.C23)
	p.bounds, p.star, c.starred = c.takeBounds(p.firstBound), c.starred, source.NoPos
	first := len(c.closed)
	c.closed = append(c.closed, c.bindings[c.start:]...)
	p.bindings = c.closed[first:]
	c.closeScope()
	c.derivations = append(c.derivations, derivation{kind: types.Function, pos: pos, parameters: *p})
}

// ownParameters returns the parameter list next to d's name, or nil.
func (c *Checker) ownParameters(d *Declarator) *Parameters {
	if len(c.derivations) > d.first && c.derivations[d.first].kind == types.Function {
		return &c.derivations[d.first].parameters
	}
	return nil
}

// DeclaresFunction reports whether d, just parsed, can begin a function
// definition, and whether that would be one in the old style.
func (c *Checker) DeclaresFunction(d *Declarator) (isFunction, oldStyle bool) {
	p := c.ownParameters(d)
	return p != nil, p != nil && p.identifiers
}

// declaredType returns the type that s and d give a name. It consumes d's steps.
func (c *Checker) declaredType(s *Specifiers, d *Declarator, role declaratorRole) *types.Type {
	t := s.typ
	if t == nil {
		t = c.typeErrorf(s.Pos, "an inferred type requires an initializer, and is only allowed for a variable")
	}
	hasAttributes := len(s.Attributes)+len(d.Attributes) > 0
	if hasAttributes {
		t = c.applyBaseAttributes(t, s, d)
	}
	for i := len(c.derivations) - 1; i >= d.first && t.Kind != types.Invalid; i-- {
		step := &c.derivations[i]
		if hasAttributes {
			t = c.applyInnerAttributes(t, d, i+1-d.first)
		}
		switch step.kind {
		case types.Pointer:
			t = c.qualify(c.types.PointerTo(t), step.qualifiers, step.pos)
		case types.Block:
			t = c.blockType(t, step)
		case types.Array:
			t = c.arrayType(t, step, role, role == parameterRole && i == d.first)
		default:
			t = c.functionType(t, step)
		}
	}
	c.derivations = c.derivations[:d.first]
	if hasAttributes {
		t = c.applyFunctionAttributes(t, s, d)
	}
	return t
}

func (c *Checker) blockType(function *types.Type, step *derivation) *types.Type {
	if function.Kind != types.Function {
		return c.typeErrorf(step.pos, "block pointer to non-function type is invalid")
	}
	return c.qualify(c.types.BlockOf(function), step.qualifiers, step.pos)
}

func (c *Checker) functionType(result *types.Type, step *derivation) *types.Type {
	p := &step.parameters
	switch {
	case result.Kind == types.Array:
		result = c.typeErrorf(step.pos, "function cannot return array type '%s'", result)
	case result.Kind == types.Function:
		result = c.typeErrorf(step.pos, "function cannot return function type '%s'", result)
	case p.identifiers:
		c.Diag.Errorf(step.pos, "a parameter list without types is only allowed in a function definition")
	}
	return c.types.FunctionOf(types.Signature{
		Result: c.withoutAccessQualifiers(result), Params: p.list, Prototyped: p.prototyped, Variadic: p.Variadic,
	})
}

func (c *Checker) arrayType(elem *types.Type, step *derivation, role declaratorRole, decays bool) *types.Type {
	switch {
	case elem.Kind == types.Function:
		return c.typeErrorf(step.pos, "declared as array of functions of type '%s'", elem)
	case elem.Incomplete:
		return c.typeErrorf(step.pos, "array has incomplete element type '%s'", elem)
	case elem.Size%elem.Align != 0:
		return c.typeErrorf(step.pos, "size of array element of type '%s' (%d bytes) isn't a multiple of its alignment (%d bytes)", elem, elem.Size, elem.Align)
	case (step.array.Static || step.qualifiers != 0) && !decays:
		return c.typeErrorf(step.pos, "'static' or a type qualifier used in array declarator outside the outermost array of a parameter")
	case step.array.Star && !c.inPrototype():
		return c.typeErrorf(step.pos, "star modifier used outside of function prototype")
	case step.array.Star:
		c.starred = step.pos
		return c.types.VariableArrayOf(elem, 0)
	case step.array.Length == nil:
		return c.types.ArrayOf(elem, types.UnknownLength)
	}
	length := c.rvalue(step.array.Length)
	if !length.Type().IsInteger() {
		if !isBad(length) {
			c.Diag.Errorf(length.Pos(), "size of array has non-integer type '%s'", length.Type())
		}
		return c.types.Invalid
	}
	known, isConstant := length.(*ast.Constant)
	if !isConstant && (role == fixedSizeRole || c.depth == 0 || asksIfConstant(length)) {
		known, isConstant = c.staticValue(length).(*ast.Constant)
	}
	if !isConstant {
		return c.variableArray(elem, length)
	}
	n := saturated(known)
	switch {
	case n == 0:
		c.Extension(diag.ZeroLengthArray, length.Pos(), "a zero size array")
	case n < 0:
		return c.typeErrorf(length.Pos(), "array is declared with a negative size")
	case n > types.MaxSize/max(elem.Size, 1):
		return c.typeErrorf(length.Pos(), "array is too large (%s elements)", known.T.IntFormat().Big(known.Value))
	}
	return c.types.ArrayOf(elem, n)
}

// asksIfConstant recognises __builtin_constant_p(x) ? a : b, which is a constant wherever one is wanted.
func asksIfConstant(e ast.Expr) bool {
	if choice, ok := e.(*ast.Conditional); ok {
		e = choice.Test
	}
	question, ok := e.(*ast.Builtin)
	return ok && question.Operation == ast.IsConstant
}

// TypeName returns the type that a specifier list and an abstract declarator name.
func (c *Checker) TypeName(s *Specifiers, d *Declarator) TypeName {
	if extra := s.words &^ typeWords; extra != 0 {
		c.Diag.Errorf(s.Pos, "type name does not allow '%s' to be specified", extra)
	}
	return c.typeName(s, d)
}

func (c *Checker) typeName(s *Specifiers, d *Declarator) TypeName {
	return TypeName{c.declaredType(s, d, plainRole), c.takeBounds(s.bounds)}
}

// takeBounds removes the pending array bounds above a height of their stack.
func (c *Checker) takeBounds(height int) []ast.Expr {
	if len(c.bounds) == height {
		return nil
	}
	taken := slices.Clone(c.bounds[height:])
	c.bounds = c.bounds[:height]
	return taken
}
