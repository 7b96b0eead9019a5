package sema

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/dialect"
	"minicc/flow"
	"minicc/source"
	"minicc/types"
)

// function is the function or block literal whose body is being checked.
type function struct {
	jumps
	outer  *function
	object *ast.Object
	body   *ast.Function
	symbol string      // the prefix of its static locals' symbols
	result *types.Type // nil while it is being inferred
	blocks int         // how many literals it has had, not counting those within them
	first  int         // where its statements begin
	errors int         // how many there were before it

	// While a block's result is being inferred:
	returns     []*ast.Return
	enumerators map[ast.Expr]*types.Type // the enumeration of each enumerator used
}

// BeginOldStyleParameters starts the declarations between an old-style definition's parentheses and its body.
func (c *Checker) BeginOldStyleParameters(d *Declarator) {
	p := c.ownParameters(d)
	if c.atLeast(dialect.C23) {
		c.Diag.Errorf(d.Pos, "C23 has no function definitions with an identifier list")
	}
	c.openScope()
	p.firstBound = len(c.bounds)
	c.prototype = c.depth
	for _, b := range p.bindings {
		c.push(b)
	}
}

// AddOldStyleParameter gives a type to one of the listed names.
func (c *Checker) AddOldStyleParameter(s *Specifiers, d *Declarator) {
	param := c.parameter(s, d)
	t := param.Type
	switch b := c.lookupHere(d.Name); {
	case b.object == nil || !b.object.Is(ast.Parameter):
		c.Diag.Errorf(d.Pos, "parameter named '%s' is missing", c.Names.Text(d.Name))
	case b.typ != nil:
		c.Diag.Errorf(d.Pos, "redefinition of parameter '%s'", b.object.Name)
	default:
		b.typ, b.object.Type = t, t
		c.describeParameter(b.object, s, d, param.Written)
	}
}

// EndOldStyleParameters completes the parameter list of an old-style definition.
func (c *Checker) EndOldStyleParameters(d *Declarator) {
	p := c.ownParameters(d)
	p.bindings = append([]binding(nil), c.bindings[c.start:]...)
	p.bounds, p.identifiers = c.takeBounds(p.firstBound), false
	c.closeScope()
	var declared []types.Param
	if previous := c.external(d.Name); previous != nil && previous.Type.Kind == types.Function {
		declared = previous.Type.Signature.Params
	}
	for i := range p.bindings {
		b := &p.bindings[i]
		if b.object == nil || !b.object.Is(ast.Parameter) {
			continue
		}
		if b.typ == nil {
			c.implicitInt(b.object.Pos)
			b.typ, b.object.Type = c.types.Int, c.types.Int
		}
		// As in GNU C, an earlier prototype may give the type unpromoted.
		passed := b.typ.Unqualified
		if n := len(p.list); n >= len(declared) || !types.Compatible(declared[n].Type, passed) {
			passed = c.promoteArgument(c.placeholder(passed, false, b.object.Pos)).Type()
		}
		p.list = append(p.list, types.Param{Type: passed, Written: passed})
	}
}

// BeginFunction starts a function definition, whose declarator has just been read.
func (c *Checker) BeginFunction(s *Specifiers, d *Declarator) {
	c.period++
	parameters := *c.ownParameters(d)
	t := c.declaredType(s, d, plainRole)
	c.bounds = c.bounds[:s.bounds]
	if s.words&Typedef != 0 {
		c.Diag.Errorf(s.Pos, "function definition declared 'typedef'")
	}
	if t.Kind != types.Function {
		t = c.types.FunctionOf(types.Signature{Result: c.types.Invalid})
	}
	o := c.declareFunction(s, d, t, true)
	o.Flags, o.Pos = o.Flags|ast.Defined, d.Pos
	c.list(o)
	result := t.Signature.Result
	if result.Incomplete && result.Kind != types.Void {
		result = c.typeErrorf(d.Pos, "incomplete result type '%s' in function definition", result)
	}
	if o.Name == "main" && !c.Dialect.Freestanding {
		c.checkMain(o, s)
	}
	body := &ast.Function{IsMain: o.Name == "main" && result.Kind == types.Int && !c.Dialect.Freestanding}
	c.beginBody(&function{object: o, body: body, symbol: o.Name, result: result}, &parameters, o.Type.Signature)
}

func (c *Checker) checkMain(o *ast.Object, s *Specifiers) {
	signature := o.Type.Signature
	if s.words&Inline != 0 {
		c.Diag.Errorf(s.Pos, "'main' is not allowed to be declared inline")
	}
	if result := signature.Result; result.Kind != types.Int && result.Kind != types.Invalid {
		c.Diag.Warnf(diag.MainReturnType, s.Pos, "return type of 'main' is not 'int', so the program's exit status is arbitrary")
	}
	if !signature.Prototyped {
		return
	}
	for i, p := range signature.Params {
		switch t := p.Type; {
		case t.Kind == types.Invalid:
		case i > 2:
			c.Diag.Errorf(o.Pos, "too many parameters (%d) for 'main': must be 0, 2, or 3", len(signature.Params))
			return
		case i == 0 && t.Kind != types.Int:
			c.Diag.Errorf(o.Pos, "first parameter of 'main' (argument count) must be of type 'int'")
		case i > 0 && !(t.PointsTo(types.Pointer) && t.Elem.PointsTo(types.Char)):
			c.Diag.Errorf(o.Pos, "parameter %d of 'main' must be of type 'char **'", i+1)
		}
	}
}

// beginBody brings the parameters back into scope, and converts those that are passed as another type.
func (c *Checker) beginBody(f *function, p *Parameters, signature *types.Signature) {
	c.openScope()
	f.outer, f.first, f.guard = c.function, len(c.statements), &guard{}
	if p.star != source.NoPos {
		c.Diag.Errorf(p.star, "variable length array must be bound in function definition")
	}
	c.function, f.body.Signature, f.errors = f, signature, c.Diag.ErrorCount()
	for _, b := range p.bindings {
		o, hidden := b.object, c.lookup(b.name).object
		if c.push(b); o == nil || !o.Is(ast.Parameter) {
			continue
		}
		if c.checkShadow(o, hidden); o.Name == "" && f.body.Block == nil {
			c.Since(dialect.C23, o.Pos, "omitting the parameter name in a function definition")
		}
		if o.Type == nil {
			o.Type = c.types.Invalid
		} else if o.Type.Incomplete {
			o.Type = c.typeErrorf(o.Pos, "variable has incomplete type '%s'", o.Type)
		}
		c.rebind(b.name, o)
		if n := len(f.body.Params); !p.prototyped && n < len(signature.Params) && !types.CompatibleUnqualified(o.Type, signature.Params[n].Type) {
			declared := o
			o = c.newLocal("", o.Pos, signature.Params[n].Type)
			declared.Init = c.convert(c.rvalue(c.ref(o, o.Pos)), declared.Type.Unqualified)
			c.Emit(&ast.Declare{Object: declared})
			c.Emit(&ast.Initialize{Object: declared})
		}
		f.body.Params = append(f.body.Params, o)
	}
	for _, bound := range p.bounds {
		c.Emit(bound)
	}
}

// EndFunction ends the body of a function or block literal.
func (c *Checker) EndFunction(start, end source.Pos) {
	f := c.function
	f.body.Start, f.body.End = start, end
	if f.outer == nil {
		c.noContractionHere = false
		c.period++
	}
	c.checkJumps()
	f.body.Body = c.takeStatements(f.first)
	f.object.Body = f.body
	c.reportHazards()
	c.closeLocalScope()
	c.function = f.outer
	if f.body.Block == nil {
		c.checkFlow(f)
	}
}

// checkFlow follows control through a finished body, unless an error has left holes in it.
func (c *Checker) checkFlow(f *function) {
	if c.Diag.ErrorCount() == f.errors {
		hosted := !c.Dialect.Freestanding && !c.Dialect.NoBuiltin
		flow.Check(c.Diag, flow.Body{Function: f.object, HasBlocks: f.blocks > 0, Hosted: hosted, Folder: c})
	}
}

// Fold lets the flow checks see which conditions are constant.
func (c *Checker) Fold(e ast.Expr) ast.Expr { return c.staticValue(e) }

// Return checks a return statement, whose value may be nil.
func (c *Checker) Return(value ast.Expr, attributes []Attribute, pos source.Pos) {
	f := c.function
	s := c.nodes.returns.New()
	s.P = pos
	if f.guard.deferred != nil {
		c.Diag.Errorf(pos, "cannot return from a defer statement")
	}
	if value != nil {
		value = c.rvalue(value)
	}
	switch {
	case f.result == nil:
		f.returns = append(f.returns, s)
	case f.result.Kind == types.Invalid:
	case value == nil && f.result.Kind != types.Void:
		c.reportReturnMismatch(pos, "non-void", "should return a value")
	case value == nil:
	case f.result.Kind != types.Void:
		value = c.convertAsAssigned(value, f.result, returning)
		c.checkReturnedAddress(value)
	case value.Type().Kind != types.Void && !isBad(value):
		c.reportReturnMismatch(pos, "void", "should not return a value")
	}
	if hasAttribute(attributes, mustTailAttribute) {
		c.requireTailCall(value, pos)
	}
	s.Value = value
	c.Emit(s)
}

func (c *Checker) reportReturnMismatch(pos source.Pos, sort, complaint string) {
	if f := c.function; f.body.Block != nil {
		c.Diag.Errorf(pos, "%s block %s", sort, complaint)
	} else {
		c.Diag.Warnf(diag.ReturnMismatch, pos, "%s function '%s' %s", sort, f.object.Name, complaint)
	}
}

func (c *Checker) requireTailCall(value ast.Expr, pos source.Pos) {
	f := c.function
	if conversion, ok := value.(*ast.Convert); ok && conversion.T.IsAddress() {
		value = conversion.X
	}
	call, isCall := value.(*ast.Call)
	switch {
	case value != nil && isBad(value):
	case !isCall:
		c.Diag.Errorf(pos, "'musttail' attribute requires that the return value is the result of a function call")
	case f.body.Block != nil || call.Callee.Type().Kind == types.Block:
		c.Diag.Errorf(pos, "'musttail' attribute cannot be used from or on a block")
	case !sameTailShape(f.object.Type.Signature, call.Callee.Type().Elem.Signature):
		c.Diag.Errorf(pos, "cannot perform a tail call to a function whose signature is incompatible with the calling function")
	case f.guard.defers > 0:
		c.Diag.Errorf(pos, "cannot perform a tail call from this return statement, since a cleanup must follow the call")
	default:
		for _, arg := range call.Args {
			if t := arg.Type(); t.Size > 2*c.Target.Pointer.Size {
				c.Diag.Errorf(arg.Pos(), "a tail call with an argument of type '%s', which is passed in memory, is not supported", t)
			}
		}
		call.MustTail = true
	}
}

func sameTailShape(a, b *types.Signature) bool {
	same := b.Prototyped && !a.Variadic && !b.Variadic && a.Convention == b.Convention &&
		len(a.Params) == len(b.Params) && differOnlyInQualifiers(a.Result, b.Result)
	for i := 0; same && i < len(a.Params); i++ {
		same = differOnlyInQualifiers(a.Params[i].Type, b.Params[i].Type)
	}
	return same
}

// InFunction reports whether statements can appear here.
func (c *Checker) InFunction() bool { return c.function != nil }
