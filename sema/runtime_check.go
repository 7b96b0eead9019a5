package sema

import (
	"slices"
	"strings"

	"minicc/ast"
	"minicc/sanitize"
	"minicc/source"
	"minicc/types"
)

// The files runtime_*.go list the checks of -fsanitize=undefined, beside the tree. Each construct is noted as it
// ends, while it is still known what the program wrote: the tree will not tell a subscript from a sum, or a cast from
// a promotion. A report has the place and the types that clang's has. Nothing here runs unless a check is on.

// runtimeChecks is what a Checker keeps for them.
type runtimeChecks struct {
	ast.Checks
	promises
	starts     map[ast.Expr]source.Pos  // of a cast, an operator or a subscript
	groups     map[ast.Expr]source.Pos  // the outermost parenthesis around an expression
	shown      map[ast.Expr]*types.Type // where clang keeps other typedef names than the tree does
	subscripts map[ast.Expr]source.Pos
	undefined  map[ast.Expr]bool // of the values of Unfolded: some step has no result, and does not just wrap
	castAt     source.Pos        // of the cast that is being made
}

func (c *Checker) beginRuntimeChecks() {
	c.runtime = &runtimeChecks{
		Checks: ast.Checks{
			Of:         map[ast.Expr][]ast.Check{},
			Unfolded:   map[*ast.Constant]ast.Expr{},
			Signatures: map[*ast.Object]uint32{},
		},
		promises: promises{
			ofFunction: map[*ast.Object][]promise{},
			attributes: map[source.Pos]source.Pos{},
			keywords:   map[source.Pos]source.Pos{},
		},
		starts:     map[ast.Expr]source.Pos{},
		groups:     map[ast.Expr]source.Pos{},
		shown:      map[ast.Expr]*types.Type{},
		subscripts: map[ast.Expr]source.Pos{},
		undefined:  map[ast.Expr]bool{},
	}
	c.unit.Checks = &c.runtime.Checks
}

// wanted returns those of some checks that are on here. A block has the exemptions of its function.
func (c *Checker) wanted(some sanitize.Set) sanitize.Set {
	if c.function == nil && c.prototype == 0 {
		return 0
	}
	for f := c.function; f != nil; f = f.outer {
		some &^= f.object.Exemptions().Checks
	}
	return some & c.Checks.Enabled
}

// note adds a check to an expression, if any of its names is on.
func (c *Checker) note(e ast.Expr, check ast.Check) {
	list := c.runtime.Of[e]
	isSame := func(other ast.Check) bool { return other.Kind == check.Kind && other.Names == check.Names }
	check.Names = c.wanted(check.Names)
	if check.Names == 0 || ast.IsBad(e) || slices.ContainsFunc(list, isSame) {
		return
	}
	if check.Kind < ast.LoadCheck {
		c.runtime.Of[e] = slices.Insert(list, 0, check)
	} else {
		c.runtime.Of[e] = append(list, check)
	}
}

// start returns the first token of an expression.
func (r *runtimeChecks) start(e ast.Expr) source.Pos {
	for {
		group, own := r.groups[e], r.starts[e]
		if group != source.NoPos {
			return group
		}
		if own != source.NoPos {
			return own
		}
		left := ast.LeftOperand(e)
		if left == nil {
			return e.Pos()
		}
		e = left
	}
}

// centre returns the place by which clang knows a value: its operator, or else its start.
func (r *runtimeChecks) centre(e ast.Expr) source.Pos {
	switch e.(type) {
	case *ast.Binary, *ast.Offset, *ast.Logical, *ast.Assign, *ast.Update:
		if r.groups[e] == source.NoPos {
			return e.Pos()
		}
	}
	return r.start(e)
}

// typeOf returns the type of a value, under the name that clang gives it.
func (r *runtimeChecks) typeOf(e ast.Expr) *types.Type {
	if t := r.shown[e]; t != nil {
		return t
	}
	return e.Type()
}

// NoteGroup says where the parenthesis before e is.
func (c *Checker) NoteGroup(e ast.Expr, open source.Pos) {
	if c.runtime != nil {
		c.runtime.groups[e] = open
	}
}

// noteStart says that e begins with a token of its own, such as that of a cast which changes nothing.
func (r *runtimeChecks) noteStart(e ast.Expr, pos source.Pos) {
	r.starts[e] = pos
	delete(r.groups, e)
}

// noteAccess checks the place of an lvalue that is read, written or taken a member of.
func (c *Checker) noteAccess(e ast.Expr, kind ast.CheckKind) {
	r, t := c.runtime, e.Type()
	member, isMember := e.(*ast.Member)
	if _, isDeref := e.(*ast.Deref); !isDeref && (!isMember || member.Field.IsBitField || !ast.IsLvalue(e)) {
		return
	}
	mayBeAnywhere := t.Qualifiers&(types.Volatile|types.Segments) != 0
	if ast.RootObject(e) != nil || mayBeAnywhere || t.Incomplete || t.Kind == types.Function {
		return
	}
	if kind != ast.MemberCheck && (t.IsRecord() || t.Kind == types.Complex) {
		return // clang does not check a copy of the whole
	}
	const names = sanitize.Null | sanitize.Alignment | sanitize.ObjectSize
	check := ast.Check{Kind: kind, Names: names, Pos: e.Pos(), Type: t}
	switch {
	case kind != ast.LoadCheck && r.groups[e] != source.NoPos:
		check.Pos = r.groups[e]
	case r.subscripts[e] != source.NoPos:
		check.Pos = r.subscripts[e]
	}
	if isInVariable(e) {
		check.Names = sanitize.ObjectSize
	}
	c.note(e, check)
}

// isInVariable reports whether an lvalue is reached from a variable by members and subscripts alone.
func isInVariable(e ast.Expr) bool {
	for {
		switch x := e.(type) {
		case *ast.Member, *ast.Deref, *ast.Offset, *ast.Address:
			e = ast.LeftOperand(x)
		case *ast.Ref:
			return !x.Object.MayBeAbsent()
		default:
			return false
		}
	}
}

// noteStore is for assignments. As in clang, the target of ++ and -- is not checked.
func (c *Checker) noteStore(target ast.Expr) {
	if c.runtime != nil {
		c.noteAccess(target, ast.StoreCheck)
	}
}

func (c *Checker) noteLoad(load *ast.Load) {
	c.noteAccess(load.X, ast.LoadCheck)
	if load.T.Kind != types.Bool || ast.BitField(load) != nil {
		return
	}
	check := ast.Check{Kind: ast.TruthCheck, Names: truthChecks(load.T), Pos: load.P, Type: load.X.Type()}
	if pos := c.runtime.subscripts[load.X]; pos != source.NoPos {
		check.Pos = pos
	}
	c.note(load, check)
}

// noteOldValue checks what an operator at pos finds in the bool that it changes.
func (c *Checker) noteOldValue(target ast.Expr, pos source.Pos) {
	if t := target.Type(); t.Kind == types.Bool && !t.IsAtomic() && ast.BitField(target) == nil {
		c.note(target, ast.Check{Kind: ast.TruthCheck, Names: truthChecks(t), Pos: pos, Type: t})
	}
}

func truthChecks(t *types.Type) sanitize.Set {
	if t.IsEnum() {
		return sanitize.Bool | sanitize.Enum
	}
	return sanitize.Bool
}

// noteSubscript checks an element, whose brackets follow first.
func (c *Checker) noteSubscript(element, first, index ast.Expr) {
	r := c.runtime
	deref, ok := element.(*ast.Deref)
	if !ok {
		return
	}
	pos := r.start(first)
	r.starts[deref], r.subscripts[deref] = pos, pos
	if offset, ok := deref.X.(*ast.Offset); ok {
		c.noteOffset(offset, index, ast.Check{Pos: pos, MayBeEnd: deref.T.Kind == types.Array})
		if row, ok := offset.Pointer.(*ast.Address); ok {
			r.setMayBeEnd(row.X, false)
		}
	}
}

// setMayBeEnd says whether only the address of an element is used.
func (r *runtimeChecks) setMayBeEnd(element ast.Expr, may bool) {
	if deref, ok := element.(*ast.Deref); ok && r.subscripts[deref] != source.NoPos {
		if check := r.Find(deref.X, ast.OffsetCheck); check != nil {
			check.MayBeEnd = may
		}
	}
}

func (c *Checker) noteOffset(e *ast.Offset, index ast.Expr, check ast.Check) {
	check.Kind = ast.OffsetCheck
	check.Names = sanitize.PointerOverflow
	check.Other = c.runtime.typeOf(index)
	if e.T.Elem.Qualifiers&types.Segments != 0 {
		return // 0 is an address like any other there
	}
	if c.wanted(sanitize.ArrayBounds) != 0 {
		check.Type, check.Operand = c.boundOf(e.Pointer)
		if check.Operand != nil {
			check.Names |= sanitize.ArrayBounds
		}
	}
	c.note(e, check)
}

// boundOf returns the array that a pointer has decayed from, or is counted as, and its length if that is known.
func (c *Checker) boundOf(pointer ast.Expr) (array *types.Type, length ast.Expr) {
	var whole ast.Expr
	switch e := pointer.(type) {
	case *ast.Address:
		whole = e.X
	case *ast.Load:
		whole = e.X
	default:
		return nil, nil
	}
	array = whole.Type()
	if array.Elem == nil || array.Elem.Plain() != pointer.Type().Elem.Plain() {
		return nil, nil
	}
	if counter, k := c.counterOf(whole); counter != nil && !k.inBytes && !ast.HasEffects(whole) {
		return array, c.convert(c.notNegative(c.convert(c.rvalue(counter), c.types.Long)), c.types.Size)
	}
	if array.Kind == types.Pointer || array.Incomplete || c.mayRunOn(whole) || array.Length < 0 && array.Bound == 0 {
		return nil, nil
	}
	return array, c.lengthOf(array, pointer.Pos())
}

// mayRunOn reports whether an array may stand for a longer one, as programs older than C99 have it.
func (c *Checker) mayRunOn(array ast.Expr) bool {
	member, ok := array.(*ast.Member)
	if !ok || member.T.Kind != types.Array || !member.T.MayBeFlexible(c.Dialect.FlexibleArrays) {
		return false
	}
	tag := member.X.Type().Tag
	return member.T.Length == 0 || int(member.Field.Index) == len(tag.Fields)-1 ||
		tag.Kind == types.UnionTag && member.T.Length == 1
}

// forgetDesignator takes the checks off the operand of offsetof, which is at address 0.
func (r *runtimeChecks) forgetDesignator(e ast.Expr) {
	for ; e != nil; e = ast.LeftOperand(e) {
		delete(r.Of, e)
	}
}

// noteBound checks the length of a variable-length array.
func (c *Checker) noteBound(length ast.Expr) {
	pos, t := c.runtime.start(length), c.runtime.typeOf(length)
	c.note(length, ast.Check{Kind: ast.BoundCheck, Names: sanitize.VLABound, Pos: pos, Type: t})
}

func exemptFromSanitizers(o *ast.Object) {
	o.Flags |= ast.NoSanitizeAddress | ast.NoSanitizeThread
	exempt := &details(o).Exemptions
	exempt.Checks = sanitize.All
	exempt.Memory = true
	exempt.Tracking = true
}

// applyExemption records an attribute that keeps checks or counters out of a function.
func applyExemption(o *ast.Object, a *Attribute) {
	exempt := &details(o).Exemptions
	switch a.name {
	case "no_instrument_function":
		exempt.Hooks = true
	case "no_profile_instrument_function":
		exempt.Counters = true
	case "no_split_stack":
		exempt.Split = true
	case "no_sanitize_memory":
		exempt.Memory = true
	case "disable_sanitizer_instrumentation":
		exemptFromSanitizers(o)
	default:
		for name := range strings.SplitSeq(a.text, ",") {
			exempt.Checks |= sanitize.Named(name)
			exempt.Memory = exempt.Memory || name == "memory" || name == "all"
		}
	}
}
